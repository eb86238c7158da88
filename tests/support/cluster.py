"""A Dask cluster for tests."""

from distributed import LocalCluster


def local_cluster(workers):
    """Return a cluster of one-thread processes on the loopback, with no dashboard."""
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
