import pytest

from yesbut.errors import Trouble
from yesbut.web import access


@pytest.mark.parametrize("address", ["127.0.0.1", "127.0.0.2", "::1", "localhost"])
def test_loopback_needs_no_passphrase_unless_one_is_set(address, monkeypatch):
    assert not access.is_guarded(address)
    monkeypatch.setenv("YESBUT_PASSPHRASE", "open sesame")
    assert access.is_guarded(address)


@pytest.mark.parametrize("address", [None, "", "0.0.0.0", "::", "192.0.2.7", "my-laptop", "unix://app.sock"])
def test_any_other_address_is_guarded(address):
    assert access.is_guarded(address)


def test_each_wrong_guess_doubles_the_wait_even_for_the_right_one(monkeypatch):
    monkeypatch.setenv("YESBUT_PASSPHRASE", "open sesame")
    doorman = access.Doorman()
    for now in (0, 1, 3):
        with pytest.raises(Trouble, match="not the passphrase"):
            doorman.check("öpen", now)
    with pytest.raises(Trouble, match="Too soon"):
        doorman.check("open sesame", 6.9)
    doorman.check(" open sesame ", 7)


def test_a_made_up_passphrase_is_printed_once_and_kept(capsys):
    access._made_up.cache_clear()
    phrase = access.passphrase()
    assert (len(phrase), access.passphrase()) == (14, phrase)
    assert capsys.readouterr().out.count(phrase) == 1


def test_a_ticket_dies_with_its_passphrase(monkeypatch):
    monkeypatch.setenv("YESBUT_PASSPHRASE", "one")
    ticket = access.ticket()
    assert access.holds_ticket(ticket)
    assert not access.holds_ticket("")
    monkeypatch.setenv("YESBUT_PASSPHRASE", "two")
    assert not access.holds_ticket(ticket)


@pytest.mark.parametrize("name", ["localhost:8501", "LOCALHOST.", "127.0.0.1:80", "[::1]:8501"])
def test_a_browser_on_this_computer_is_not_from_afar(name):
    assert not access.from_afar({"Host": name, "Origin": f"http://{name}"}, f"http://{name}/desk", None)


@pytest.mark.parametrize(
    ("headers", "page", "peer"),
    [
        ({"Host": "127.0.0.1.table.example"}, None, None),
        ({"Host": "localhost@table.example"}, None, None),
        ({"Host": "["}, None, None),
        ({"Origin": "null"}, None, None),
        ({"Forwarded": "for=127.0.0.1"}, None, None),
        ({"Via": "1.1 proxy"}, None, None),
        ({"X-Real-Ip": "192.0.2.7"}, None, None),
        ({}, "https://table.example/", None),
        ({}, None, "192.0.2.7"),
    ],
)
def test_any_one_sign_of_a_visitor_from_afar_is_enough(headers, page, peer):
    assert access.from_afar({"Host": "localhost"} | headers, page, peer)
