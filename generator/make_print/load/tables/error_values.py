"""What spreadsheets show in place of a result, in the languages that they come in."""

import re

from make_print.model.lazy_pattern import lazy_pattern

_WORDS = (
    # A reference, a value, a name, a number and an empty range that went wrong.
    "REF BEZUG RIF VERW ССЫЛКА ADR ODKAZ VIITTAUS REFERENS REFERENCE HIV BAŞV ΑΝΑΦ SKLIC "
    "VALUE WERT VALEUR VALOR VALORE WAARDE ЗНАЧ ЗНАЧЕН ARG HODNOTA ARVO VÄRDEFEL VÄRDE VÆRDI "
    "VERDI ÉRTÉK DEĞER ΤΙΜΗ VREDN "
    "NAME NOM NOMBRE NOME NAAM ИМЯ NAZWA NÁZEV NÁZOV NIMI NAMN NAVN NÉV AD ΟΝΟΜΑ IME "
    "NUM ZAHL NÚM GETAL ЧИСЛО LICZBA ČÍSLO LUKU OGILTIGT SZÁM SAYI ΑΡΙΘ "
    "NULL NUL NULO NULLO LEEG ПУСТО ZERO TYHJÄ SKÄRNING NULLA BOŞ ΚΕΝΟ NEPLATNÝ "
    "DĚLENÍ_NULOU DELENIENULOU ZÉRÓOSZTÓ PUUTTUU SAKNAS "
    # Newer ones, and Google's.
    "SPILL ÜBERLAUF PROPAGATION EPARS DESBORDAMIENTO ESPANSIONE OVERLOPEN OVERLOOP DESPEJAR "
    "TRANSPOSIÇÃO ПЕРЕНОС ROZLANIE CALC KALK CALCOLO BEREKENEN ВЫЧИСЛ OBL FIELD FELD CHAMP CAMPO "
    "VELD ПОЛЕ BLOCKED BLOCKIERT BLOQUÉ BLOQUEADO CONNECT BUSY UNKNOWN UNBEKANNT INCONNU "
    "DESCONOCIDO EXTERNAL PYTHON TIMEOUT ERROR FEHLER ERREUR ERRORE ERRO FOUT ОШИБКА スピル"
)
_UNMARKED = (
    "N/A N/D N/B N/V NV I/T Н/Д Δ/Υ YOK HIÁNYZIK NENÍ_K_DISPOZICI NEDOSTUPNÝ GETTING_DATA FMT"
)
_HASHED = (
    rf"(?<![\w/])#(?:[¡¿]?(?:{_WORDS.replace(' ', '|')}|[\w.]{{2,10}}/0) ?[!?]"
    rf"|(?:{_UNMARKED.replace(' ', '|')})\b!?)|\A#{{6,}}\Z"
)
_NUMBERED = lazy_pattern(r"(?:Err|Erro|Errore?|Fehler|Fout|Ошибка|Błąd|Chyba)\s?:\s?5\d\d")
# Google Sheets exports this for a formula that is still fetching its result.
_WAITING = frozenset(
    words + dots
    for dots in ("...", "…")
    for words in (
        *("Loading", "Wird geladen", "Chargement", "Chargement en cours", "Cargando"),
        *(
            "Caricamento in corso",
            "Carregando",
            "A carregar",
            "Laden",
            "Загрузка",
            "読み込んでいます",
        ),
    )
)


def error_value_in(text: str) -> str:
    """Such as `#REF!` or `Err:502`. Empty if there is none."""
    if "#" in text and (found := re.search(_HASHED, text)):
        return found[0]
    return text if text in _WAITING or (":" in text and _NUMBERED.fullmatch(text)) else ""


def warning_of(error_value: str) -> tuple[str, str]:
    """The message and its hint."""
    message = f"this cell shows {error_value}, which a spreadsheet puts in place of a result"
    if error_value in _WAITING:
        return message, "let the spreadsheet finish loading, and save it again"
    if error_value.startswith("##"):
        return message, "widen its column in the spreadsheet, and save it again"
    return message, "mend its formula in the spreadsheet, and save it again"
