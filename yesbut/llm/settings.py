"""Who narrates and how. The environment comes before the saved settings, and a key goes to one URL only."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, SecretStr, ValidationError, field_validator, model_validator

from engine.base import Data, IllegalInput
from engine.words import tidy
from yesbut.errors import Trouble
from yesbut.files import write_whole
from yesbut.home import home
from yesbut.llm.presets import BUILT_IN, OPENAI, PRESETS, preset_at
from yesbut.llm.runtime import runtime

Role = Literal["gm", "narrator"]


# Starting points. A tone is free text.
TONES = ["", "Wry and light", "Grim and tense", "Over the top", "Plain and spare"]
# The most sentences that each length asks for.
LENGTHS = {"short": 2, "medium": 4, "long": 7}
BUDGETS = (5_000, 200_000)
USUAL_BUDGETS: dict[Role, int] = {"gm": 48_000, "narrator": 8_000}
DEADLINES = (0.1, 600)

_ENVIRONMENT = ("OPENAI_BASE_URL", "OPENAI_API_KEY", "YESBUT_MODEL")
_VARIABLES = {"role": "YESBUT_ROLE", "deadline": "YESBUT_DEADLINE"}
_SAVED = {
    "preset", "base_url", "model", "role", "role_chosen", "tone", "length", "language", "boundaries",
    "own_budget", "deadline", "earlier",
}  # fmt: skip


class Settings(Data):
    model_config = ConfigDict(hide_input_in_errors=True)

    preset: str = BUILT_IN
    base_url: str = Field("", max_length=500)
    model: str = Field("", max_length=200)
    key: SecretStr = Field(SecretStr(""), exclude=True)
    # The preset, URL and model last saved under each preset, for coming back to it.
    earlier: tuple[tuple[str, str, str], ...] = ()
    role: Role = "gm"
    # Until the user chooses, the role goes by their data folder.
    role_chosen: bool = False
    tone: str = Field("", max_length=200)
    length: Literal["short", "medium", "long"] = "medium"
    language: str = Field("English", max_length=40)
    boundaries: str = Field("", max_length=500)
    # Given as `budget`. None leaves it to the role.
    own_budget: int | None = Field(None, ge=BUDGETS[0], le=BUDGETS[1])
    # The most seconds that one telling may take, with its retry.
    deadline: float = Field(60, ge=DEADLINES[0], le=DEADLINES[1])
    # The fields that the environment sets, so that a page can lock them.
    fixed: frozenset[str] = frozenset()
    key_remembered: bool = False
    # What was wrong with the saved file or the environment.
    problem: str = ""

    @model_validator(mode="before")
    @classmethod
    def _budget_is_their_own(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {"own_budget" if name == "budget" else name: value for name, value in values.items()}

    @field_validator("model", "tone", "language", "boundaries")
    @classmethod
    def _one_line(cls, text: str) -> str:
        return tidy(text)

    @field_validator("preset")
    @classmethod
    def _known(cls, preset: str) -> str:
        if preset not in PRESETS:
            raise ValueError(f"choose from {', '.join(PRESETS)}")
        return preset

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        return _clean_url(url)

    @field_validator("key")
    @classmethod
    def _trimmed(cls, key: SecretStr) -> SecretStr:
        text = key.get_secret_value().strip()
        if not re.fullmatch(r"[!-~]{0,2000}", text):
            raise ValueError("it has a space or an odd character in it, so paste it again")
        return SecretStr(text)

    @property
    def budget(self) -> int:
        """The most characters in a prompt."""
        return self.budget_as(self.role)

    def budget_as(self, role: Role) -> int:
        return self.own_budget or USUAL_BUDGETS[role]

    @property
    def has_model(self) -> bool:
        return bool(self.base_url and self.model) and not self.lacks_key

    @property
    def lacks_key(self) -> bool:
        return preset_at(self.base_url).needs_key and not self.key.get_secret_value()

    @property
    def in_english(self) -> bool:
        return bool(re.search(r"english|^en\b|^$", self.language.casefold()))

    @property
    def server(self) -> str:
        preset = preset_at(self.base_url)
        return preset.name if preset.base_url else urlsplit(self.base_url).netloc

    @property
    def speaker(self) -> str:
        return f"{self.model} on {self.server}" if self.has_model else PRESETS[BUILT_IN].name

    def changed(self, **fields: Any) -> Self:
        """A checked copy, or `IllegalInput`. A new preset brings its URL, and a new URL drops the key."""
        preset = PRESETS.get(fields.get("preset", ""))
        if preset and preset.id != self.preset:
            last = {name: (url, model) for name, url, model in self.earlier}
            url, model = last.get(preset.id, (preset.base_url, preset.model))
            fields = {"base_url": url, "model": model, **fields}
        if preset and preset.id == BUILT_IN:
            fields["base_url"] = ""
        if "role" in fields:
            fields = {"role_chosen": True, **fields}
        try:
            new = self.model_validate({**dict(self), **fields})
            if new.base_url != self.base_url and "key" not in fields:
                new = self.model_validate(
                    {**dict(new), "key": "", "key_remembered": False, "fixed": new.fixed - {"key"}}
                )
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            name = str(first["loc"][0]).replace("base_url", "URL").removeprefix("own_")
            line = f"The {name} will not do: {first['msg'].removeprefix('Value error, ')}."
        else:
            return new
        raise IllegalInput(line)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """No way of copying carries a key to another URL."""
        return self.changed(**(update or {}))


def load_settings() -> Settings:
    saved, declined, problem = _read_saved()
    url, key, model = (os.environ.get(name, "").strip() for name in _ENVIRONMENT)
    try:
        settings = _under_environment(saved, url, key, model, declined)
    except IllegalInput as error:
        return saved.changed(preset=BUILT_IN, problem=f"Check {', '.join(_ENVIRONMENT)}. {error}")
    for name, variable in _VARIABLES.items():
        if value := os.environ.get(variable, "").strip().casefold():
            try:
                fixed = settings.fixed | {name}
                settings = settings.changed(**{name: value}, role_chosen=saved.role_chosen, fixed=fixed)
            except IllegalInput as error:
                problem = problem or f"{variable} is ignored. {error}"
    if settings.base_url and "key" not in settings.fixed:
        settings = _with_stored_key(settings)
    if settings.lacks_key:
        problem = problem or f"{settings.server} needs an API key. Enter one in Settings."
    elif settings.base_url and not settings.model:
        problem = (
            problem or f"No model is chosen for {settings.server}. Pick one in Settings, or set YESBUT_MODEL."
        )
    return settings.changed(problem=problem) if problem else settings


def save_settings(settings: Settings, key: str | None = None, remember_key: bool | None = None) -> None:
    """`key` is one just entered for `settings.base_url`: None keeps that URL's key, and "" forgets it.

    With no `remember_key`, that URL's key is remembered if it was before.
    """
    before, _, damaged = _read_saved()
    url = settings.base_url
    secret = (_with_stored_key(settings) if key is None else settings.changed(key=key)).key.get_secret_value()
    values = settings.model_dump(include=_SAVED)
    # What the environment fixes is not the user's choice, and must not outlive the variable.
    values |= before.model_dump(include=_SAVED & settings.fixed)
    if "base_url" in settings.fixed:
        values["model"] = before.model
        if "model" not in settings.fixed:
            values["model_at"] = [url, settings.model]
    values["declined"] = not url and bool(os.environ.get("OPENAI_API_KEY"))
    used = [*before.earlier, (before.preset, before.base_url, before.model)]
    values["earlier"] = list({each[0]: each for each in used if each[1]}.values())
    keys = _read_keys()
    if remember_key is None:
        remember_key = url in keys
    kept = {at: each for at, each in keys.items() if at != url or "key" in settings.fixed}
    if remember_key and secret and url:
        kept[url] = secret
    try:
        home().mkdir(parents=True, exist_ok=True)
        if damaged:
            _file().replace(_file().with_name("settings.damaged.json"))
        _write(_file(), values)
        if kept != keys:
            _write(home() / "keys.json", kept)
    except OSError as error:
        raise Trouble(f"Could not save the settings in {home()}: {error.strerror}.") from None
    runtime.unsaved_keys[home(), url] = secret
    runtime.give_another_chance()


def forget_key(url: str) -> None:
    """From memory and from the disk. Nothing else is saved."""
    runtime.unsaved_keys.pop((home(), url), None)
    keys = _read_keys()
    if keys.pop(url, None):
        try:
            _write(home() / "keys.json", keys)
        except OSError as error:
            raise Trouble(f"Could not forget the key in {home()}: {error.strerror}.") from None


def key_for(settings: Settings) -> Settings:
    """The settings with whichever key belongs to their URL, for trying a server before it is saved."""
    url, key, _ = (os.environ.get(name, "").strip() for name in _ENVIRONMENT)
    if key and settings.base_url == Settings().changed(base_url=url or OPENAI.base_url).base_url:
        return settings.changed(key=key, fixed=settings.fixed | {"key"})
    return _with_stored_key(settings)


def _under_environment(saved: Settings, url: str, key: str, model: str, declined: bool) -> Settings:
    settings, fixed = saved, set()
    if url or (key and not saved.base_url and not declined):
        at = saved.changed(base_url=url or OPENAI.base_url).base_url
        chosen = saved.model if saved.base_url == at else ""
        match _read(_file()).get("model_at"):
            case [where, str(name)] if where == at:
                chosen = name
        preset = preset_at(at)
        usual = OPENAI.model if key and preset.id == "custom" else preset.model
        settings = saved.changed(preset=preset.id, base_url=at, model=chosen or usual)
    if url:
        fixed |= {"preset", "base_url"}
    if key and (url or settings.base_url == OPENAI.base_url):
        settings = settings.changed(key=key)
        fixed.add("key")
    if model:
        settings = settings.changed(model=model)
        fixed.add("model")
    return settings.changed(fixed=fixed)


def _with_stored_key(settings: Settings) -> Settings:
    remembered = _read_keys().get(settings.base_url, "")
    key = remembered or runtime.unsaved_keys.get((home(), settings.base_url), "")
    return settings.changed(key=key, key_remembered=bool(remembered))


def _clean_url(url: str) -> str:
    url = url.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if url and (not sound or re.search(r"[^!-~]", url)):
        raise ValueError("write it like http://localhost:11434/v1")
    # The URL is shown and saved, so it may hold no secret.
    if url and (parts.username or parts.password or parts.query or parts.fragment):
        raise ValueError("leave out any password or query, and enter the key in its own field")
    return url


def _file() -> Path:
    return home() / "settings.json"


def _read_saved() -> tuple[Settings, bool, str]:
    """The saved settings, whether the user turned down the environment's key, and any problem."""
    # The GM role does not use the narrator's task templates, so it would silence a user's own.
    own = home() / "prompts"
    usual = Settings(
        role="narrator" if any(own.glob("tasks/*.j2")) or any(own.glob("*/tasks/*.j2")) else "gm"
    )
    try:
        values = json.loads(_file().read_bytes())
        # Release 1 saved its default budget as if the user had chosen it.
        if values.get("budget", 8_000) != 8_000:
            values["own_budget"] = values["budget"]
        if not values.get("role_chosen", "role" in values):
            values |= {"role": usual.role, "role_chosen": False}
        saved = Settings(**{"role_chosen": True} | {name: values[name] for name in _SAVED & values.keys()})
    except (FileNotFoundError, NotADirectoryError):
        return usual, False, ""
    except (OSError, ValueError, AttributeError, RecursionError):
        line = f"{_file()} cannot be read, so the defaults apply. Saving keeps it as settings.damaged.json."
        return usual, False, line
    return saved, values.get("declined") is True, ""


def _read(path: Path) -> dict[str, Any]:
    try:
        values = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return values if isinstance(values, dict) else {}


def _read_keys() -> dict[str, str]:
    keys = _read(home() / "keys.json").items()
    return {url: key for url, key in keys if isinstance(key, str) and re.fullmatch(r"[!-~]{1,2000}", key)}


def _write(path: Path, values: Mapping[str, Any]) -> None:
    write_whole(path, json.dumps(values, indent=2).encode(), private=True)
