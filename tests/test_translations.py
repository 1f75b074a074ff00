import re

from scripts.messages import apps, updated_catalogue


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text or [""])


def placeholders(texts):
    return {name for text in texts for name in re.findall(r"%\((\w+)\)", text)}


def test_every_message_has_a_portuguese_translation_with_the_same_placeholders():
    faulty = [
        (app, message.id)
        for app in apps()
        for message in updated_catalogue(app)
        if message.id
        and not (
            all(forms(message.string))
            and placeholders(forms(message.string)) == placeholders(forms(message.id))
        )
    ]
    assert faulty == [], "run `make messages`, then translate what is new"
