"""Imports that wait until they are needed, made safe against a fork.

A child that is forked while another thread is importing inherits that module's lock, and waits for
it for ever. So each import in a function of the library stands under `with importing:`, and a fork
waits for those blocks to end.
"""

import os
import time
from _thread import RLock, get_ident


class _Importing:
    def __init__(self) -> None:
        self._threads: list[int] = []
        self._entrance = RLock()
        if hasattr(os, "register_at_fork"):
            reopen = self._entrance.release
            os.register_at_fork(before=self._close, after_in_parent=reopen, after_in_child=reopen)

    def __enter__(self) -> None:
        with self._entrance:
            self._threads.append(get_ident())

    def __exit__(self, *_: object) -> None:
        self._threads.remove(get_ident())

    def _close(self) -> None:
        self._entrance.acquire()
        while set(self._threads) - {get_ident()}:
            self._entrance.release()  # One import may need another.
            time.sleep(0.001)
            self._entrance.acquire()


importing = _Importing()
