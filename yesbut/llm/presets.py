"""The servers that Settings offers by name, and what each is known to need."""

from dataclasses import dataclass, field

from yesbut.llm.habits import Dialect


@dataclass(frozen=True)
class Preset:
    id: str
    name: str
    base_url: str = ""
    model: str = ""
    needs_key: bool = False
    hint: str = ""
    # Which of its models to choose.
    advice: str = ""
    dialect: Dialect = field(default_factory=Dialect)


BUILT_IN = "built-in"
_LOCAL_ADVICE = (
    "For a GM, load the largest model that answers quickly, with a context of 16,000 tokens or more."
)
PRESETS = {
    preset.id: preset
    for preset in [
        Preset(BUILT_IN, "Built-in narrator", hint="Tells the story from tables. No key and no waiting."),
        Preset(
            "openai",
            "OpenAI",
            "https://api.openai.com/v1",
            "gpt-6-luna",
            needs_key=True,
            hint="Needs an API key.",
            advice="gpt-6-luna is the cheap one. If the story is flat, try a larger model from the list.",
            dialect=Dialect(cap_field="max_completion_tokens", thinks=True),
        ),
        Preset(
            "anthropic",
            "Anthropic",
            "https://api.anthropic.com/v1",
            needs_key=True,
            hint="Needs an API key. This endpoint caches no prompts, so each turn is paid for in full.",
            advice="List the models, and start with the newest Sonnet.",
            # It ignores the effort, and its newer models refuse a temperature.
            dialect=Dialect(effort=None, refused=frozenset({"temperature"}), thinks=True),
        ),
        Preset(
            "gemini",
            "Gemini",
            "https://generativelanguage.googleapis.com/v1beta/openai",
            "gemini-3.8-flash",
            needs_key=True,
            hint="Needs an API key.",
            advice="Start with a Flash model. Pro thinks for longer before each turn.",
            # Its thinking is unseen and counts against the cap, and Google advises setting no temperature.
            dialect=Dialect(refused=frozenset({"temperature"}), thinks=True),
        ),
        Preset(
            "openrouter",
            "OpenRouter",
            "https://openrouter.ai/api/v1",
            needs_key=True,
            hint="Needs an API key.",
            advice="For a GM, choose a large current model that supports structured outputs.",
        ),
        Preset(
            "ollama",
            "Ollama",
            "http://localhost:11434/v1",
            hint="Run “ollama serve” and pull a model.",
            advice=f"{_LOCAL_ADVICE} OLLAMA_CONTEXT_LENGTH sets it.",
            dialect=Dialect(may_think_unseen=False),
        ),
        Preset(
            "lm-studio",
            "LM Studio",
            "http://localhost:1234/v1",
            hint="Start LM Studio's local server.",
            advice=_LOCAL_ADVICE,
            dialect=Dialect(may_think_unseen=False),
        ),
        Preset("custom", "Custom URL", hint="Any OpenAI-compatible server. Most URLs end in /v1."),
    ]
}
OPENAI = PRESETS["openai"]
ANTHROPIC = PRESETS["anthropic"]


def preset_at(url: str) -> Preset:
    return next((each for each in PRESETS.values() if each.base_url == url), PRESETS["custom"])
