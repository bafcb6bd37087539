from tests.gm.narrator.conftest import server

__all__ = ["server"]
