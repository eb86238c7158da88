from concurrent.futures import ThreadPoolExecutor

import pytest

import boggle
from support.processes import run_python


def test_sixteen_threads_share_one_solver():
    solver = boggle.Solver("common")
    boards = [*boggle.roll_many(200, seed=1).codes(), "stea/" * 20]
    shared = solver.solve(boards[0])

    def work(_):
        words = [list(solver.solve(board)) for board in boards]
        return words, solver.score_many(boards).score.tolist(), shared.through((1, 1))

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(work, range(16))) == [work(0)] * 16


@pytest.mark.posix
def test_a_fork_after_a_batch_can_use_threads_again():
    printed = run_python(
        """
        import os, warnings, boggle
        warnings.simplefilter("ignore")  # NumPy's own threads make Python warn of any fork
        solver, boards = boggle.Solver("common"), boggle.roll_many(5000, seed=1)
        total = solver.score_many(boards, workers=4).score.sum()
        if os.fork() == 0:
            os._exit(7 if solver.score_many(boards, workers=4).score.sum() == total else 1)
        print(os.waitstatus_to_exitcode(os.wait()[1]))
        """
    )
    assert printed == "7\n"


@pytest.mark.posix
@pytest.mark.parametrize("call", ["solver.score_many(['qi/te'])", "boggle.simulate(9)"])
def test_a_fork_during_another_threads_first_call_does_not_hang(call):
    printed = run_python(
        f"""
        import os, signal, sys, threading, time, warnings, boggle
        warnings.simplefilter("ignore")
        solver, is_importing = boggle.Solver("common"), threading.Event()
        class SlowImport:
            def find_spec(name, *_):
                if name.startswith("numpy.") and not is_importing.is_set():
                    is_importing.set()
                    time.sleep(0.2)
        sys.meta_path.insert(0, SlowImport)
        (thread := threading.Thread(target=lambda: {call})).start()
        is_importing.wait()
        if os.fork() == 0:
            signal.alarm(30)
            {call}
            os._exit(7)
        thread.join()
        print(os.waitstatus_to_exitcode(os.wait()[1]))
        """
    )
    assert printed == "7\n"


@pytest.mark.posix
@pytest.mark.parametrize(
    "call",
    [
        "endless.score(huge)",
        "endless.solve(huge)",
        "endless.check(huge, word)",
        "endless.score_many([huge] * 4, workers=1)",
        "endless.score_many(['aa/aa'] * 3 + [huge], workers=4)",
        "endless.solve_many([huge] * 4, workers=2)",
        "boggle.simulate(10**15, solver=endless)",
        "boggle.best_board(seconds=10**6)",
    ],
)
def test_ctrl_c_stops_a_call_that_would_take_many_minutes(call):
    printed = run_python(
        f"""
        import signal, numpy, boggle
        word = "a" * 22 + "bab"
        endless = boggle.Solver(boggle.Dictionary(["aaa", word]))
        huge = boggle.Board("b" + "a" * (2000**2 - 2) + "b")
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.3)
        try:
            {call}
        except KeyboardInterrupt:
            print(endless.score("aa/aa"))
        """
    )
    assert printed == "1\n"


def test_python_exits_cleanly_while_a_daemon_thread_is_solving():
    printed = run_python(
        """
        import threading, boggle
        solver, started = boggle.Solver("common"), threading.Event()
        def solve_for_ever():
            while solver.score("stea/" * 20):
                started.set()
        threading.Thread(target=solve_for_ever, daemon=True).start()
        print(started.wait())
        """
    )
    assert printed == "True\n"
