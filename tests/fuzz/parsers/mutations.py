"""Random edits of text, by lines, by tokens and by characters."""

import re

_TOKEN = re.compile(r'[%@]?"[^"\n]*"|[%@!#$]?[-\w.$]+|[^\s\w]')
_LOCAL_OR_GLOBAL = re.compile(r"(?<=[%@])[A-Za-z_][\w.]*")
_NUMBERS = ("0", "1", "-1", "3", "8", "64", "255", "65536", str(2**32), str(2**64), "9" * 5000)
_CHARACTERS = '"\\$%@!#,;:=()[]{}<> \t\n\r\0é²٣İ\u2028\udc80'


class Mutator:
    """Its material is the tokens and lines of the seeds, and some more words."""

    def __init__(self, seeds, words=()):
        self.seeds, self.words = seeds, words
        self.lines = sorted({line for seed in seeds for line in seed.split("\n")})
        self.tokens = sorted({token for seed in seeds for token in _TOKEN.findall(seed)})

    def any_edits(self, random):
        edits = (self.swap_token, self.add_word, self.drop_token, self.edit_lines, self.edit_bytes)
        return self.apply(random, edits, random.choice((1, 1, 2, 4, 8)))

    def apply(self, random, edits, count):
        text = random.choice(self.seeds)
        for _ in range(count):
            text = random.choice(edits)(random, text)
        return text

    def swap_token(self, random, text):
        start, end = _some_token(random, text)
        if text[start:end].isdigit():
            return text[:start] + random.choice(_NUMBERS) + text[end:]
        alike = [token for token in _TOKEN.findall(text) if token[0] == text[start : start + 1]]
        choices = random.choice((alike or self.tokens, self.tokens, self.words))
        return text[:start] + random.choice(choices) + text[end:]

    def add_word(self, random, text):
        at, gap = random.choice(_some_token(random, text)), random.choice(("", " "))
        return text[:at] + gap + random.choice(self.words) + gap + text[at:]

    def drop_token(self, random, text):
        start, end = _some_token(random, text)
        return text[:start] + text[end:]

    def edit_lines(self, random, text):
        lines = text.split("\n")
        at = random.randrange(len(lines))
        new = random.choice(([], [random.choice(lines)], [random.choice(self.lines)]))
        lines[at : at + random.randint(0, 1)] = new
        return "\n".join(lines)

    def edit_bytes(self, random, text):
        at = random.randint(0, len(text))
        new = random.choice(_CHARACTERS) * random.choice((0, 1, 1, 1, 2, 300))
        return text[:at] + new + text[at + random.choice((0, 0, 1, 5, 40)) :]


def _some_token(random, text):
    match = _TOKEN.search(text, random.randint(0, len(text)))
    return match.span() if match else (len(text), len(text))


def rename(random, text, names):
    """Give one of a module's values, blocks, types or globals another name, wherever it stands."""
    old = re.escape(random.choice(_LOCAL_OR_GLOBAL.findall(text) or ["none"]))
    new = random.choice(names)
    return re.sub(rf"(?<=[%@$]){old}(?![\w.])|^{old}(?=:)", lambda _: new, text, flags=re.M)
