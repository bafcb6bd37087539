from tests.narrator.conftest import server

__all__ = ["server"]
