import pytest

from core.errors import Refusal
from core.money import Money
from settlement.pix import payment_code, pix_key, with_checksum
from tests.settlement.nights import RANDOM_KEY

HEAD = f"00020126580014br.gov.bcb.pix0136{RANDOM_KEY}520400005303986"
TAIL = "5802BR5913Fulano de Tal6008BRASILIA62070503***6304"


@pytest.mark.parametrize(
    ("amount", "field", "checksum"),
    [(None, "", "1D3D"), (Money(3000, "BRL"), "540530.00", "62E5"), (Money(200, "BRL"), "54042.00", "0CBE")],
)
def test_the_central_banks_example_is_reproduced(amount, field, checksum):
    assert payment_code(RANDOM_KEY, "Fulano de Tal", amount, "BRASILIA") == HEAD + field + TAIL + checksum


def test_the_checksum_of_the_central_banks_recurring_example():
    fields = (
        "00020126180014br.gov.bcb.pix5204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***"
        "80800014br.gov.bcb.pix2558pix.example.com/qr/v2/rec/2353c790eefb11eaadc10242ac120002"
    )
    assert with_checksum(fields).endswith("630462C9")


def test_names_are_made_plain_and_keys_are_left_alone():
    code = payment_code("a+b@example.com", "João & (Zé) Conceição de Albuquerque", Money(1, "BRL"))
    assert "0115a+b@example.com" in code
    assert "5925Joao Ze Conceicao de Albu60" in code
    assert "5907Jogador" in payment_code(RANDOM_KEY, "🂡", Money(1, "BRL"))


def test_there_is_no_code_for_what_pix_cannot_carry():
    assert payment_code(RANDOM_KEY, "Ana", Money(100, "USD")) is None
    assert payment_code(RANDOM_KEY, "Ana", Money(10**12, "BRL")) is None


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("12345678909", "cpf", ("cpf", "12345678909")),
        ("11.222.333/0001-81", "", ("cnpj", "11222333000181")),
        ("12.abc.345/01de-35", "", ("cnpj", "12ABC34501DE35")),
        ("+55 (11) 98765-4321", "", ("phone", "+5511987654321")),
        (" Ana@Example.com", "", ("email", "ana@example.com")),
        (RANDOM_KEY.upper(), "", ("random", RANDOM_KEY)),
    ],
)
def test_keys_are_written_as_the_directory_holds_them(text, kind, expected):
    assert pix_key(text, kind) == expected


@pytest.mark.parametrize(
    ("text", "kind", "code"),
    [
        ("11987654321", "", "ambiguous_pix_key"),
        ("119.876.543-21", "", "invalid_pix_key"),
        ("12345678900", "cpf", "invalid_pix_key"),
        ("111.111.111-11", "", "invalid_pix_key"),
        ("98765-4321", "phone", "invalid_pix_key"),
        ("joão@example.com", "", "invalid_pix_key"),
    ],
)
def test_a_doubtful_key_is_refused(text, kind, code):
    with pytest.raises(Refusal) as caught:
        pix_key(text, kind)
    assert caught.value.code == code
