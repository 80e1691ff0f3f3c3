import random
import string

import pytest

from regraft.source.masking import mask_keys, printable

# Keys are made here, so that no scanner takes this file for a leak.
PLACES = [
    'configure(api_key="{}")',
    "lib.api_key = '{}'  # mine",
    'os.environ["SERVICE_API_KEY"] = "{}"',
    'os.getenv("SERVICE_KEY", "{}")',
    'os.getenv("SERVICE_KEY") or "{}"',
    'apiKey2: str = "{}"',
    'token: Optional[str] = ("{}")',
    'os.getenv("SERVICE_KEY", default="{}")',
    'Client(api_key=SecretStr("{}"))',
    'lib.set_api_key("{}")',
    'MINE = "{}"\nlib.api_key = MINE\n',
    '{{"token": "{}"}}',
    '"lib.api_key = \\"{}\\"\\n",',
    "%env SERVICE_KEY={}",
    "https://example.invalid/v1?key={}&alt=json",
    '"Authorization": "Bearer {}"',
    "pkg @ https://user:{}@example.invalid/pkg.zip",
]


def secret(chance, length, alphabet=string.ascii_letters + string.digits):
    return "x7" + "".join(chance.choices(alphabet, k=length - 2))


@pytest.mark.parametrize("place", PLACES)
def test_a_value_is_masked_for_where_it_stands(place):
    chance = random.Random(place)
    for _ in range(30):
        key = secret(chance, chance.randint(12, 60))
        assert mask_keys(place.format(key)) == place.format("*" * len(key))


@pytest.mark.parametrize("prefix", ["AIza", "sk-", "hf_", "ghp_", "gsk_"])
def test_a_key_is_masked_anywhere_for_its_prefix(prefix):
    chance = random.Random(prefix)
    for _ in range(30):
        key = secret(chance, 35, string.ascii_letters + string.digits + "-_")
        assert mask_keys(f"f(a)  # was {prefix}{key}, ok") == f"f(a)  # was {prefix}{'*' * 35}, ok"


@pytest.mark.parametrize(
    ("line", "masked"),
    [
        ('f("sk-" + "Abcdefgh12345678")', 'f("sk-" + "****************")'),
        ("f('AIzaSy01234' 'Abcdefghij')", "f('AIza*******' '**********')"),
        ('token = "abcde" + "fghij"', 'token = "*****" + "*****"'),
        ('    + "Abcdefgh12345678", model=m)', '    + "****************", model=m)'),
        ('lib.api_key = "my pass"', 'lib.api_key = "*******"'),
    ],
)
def test_a_key_in_pieces_or_in_plain_words_is_masked(line, masked):
    assert mask_keys(line) == masked


def test_a_long_key_is_masked_whatever_its_letters():
    assert mask_keys(f"f('sk-{'a' * 48}')") == f"f('sk-{'*' * 48}')"
    assert mask_keys(f"f('{'0a' * 16}')") == f"f('{'*' * 32}')"


@pytest.mark.parametrize(
    "line",
    [
        'configure(api_key=os.environ["SERVICE_API_KEY"])',
        'os.getenv("SERVICE_API_KEY", "OTHER_API_KEY")',
        "configure(api_key=service_api_key_1)",
        'create(model="model-1.5-flash-latest", max_tokens=100)',
        "task-specific-instructions-v2 = risk-assessment-of-2024",
        'headers = {"Authorization": f"Bearer {token}"}',
        'print("one " + "two", "api_key is missing")',
        'key = f"{prefix}-{suffix}"',
    ],
)
def test_ordinary_code_is_left_readable(line):
    assert mask_keys(line) == line


def test_nothing_that_steers_a_terminal_is_left():
    assert printable("a\x1b[2J\x9b\r\x07\u202e\ud800\té😀\n") == "a?[2J?????\té😀\n"
