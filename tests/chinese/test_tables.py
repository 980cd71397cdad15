import shutil
from pathlib import Path

import pytest

import semparse
from semparse.answering.language import load_language
from semparse.text.marked_dates import marked_periods
from semparse.text.tokens import split
from semparse.text.vocabulary import load_vocabulary
from tests.answering.cases import check, each_case
from tests.tables.databases import LIBRARY, SHOP, rows, run_sql


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    copy = shutil.copytree(SHOP.with_name("shop-zh"), tmp_path_factory.mktemp("zh") / "shop")
    with semparse.open(copy) as kb:
        yield kb


@each_case(Path(__file__).with_name("tables.txt"))
def test_question(shop, question, checks):
    """An answer is the best reading, however sure; a refusal is at the default threshold."""
    answer = shop.ask(question, guess=checks[0][0] != "!")
    check(shop, answer, checks)
    assert answer.ignored == []
    if answer.status == "answered":
        assert shop.query(answer.lf).rows == answer.rows


def test_an_english_question_reaches_a_chinese_schema(shop):
    assert rows(shop, "How many customers are there?") == [[6]]


def test_a_chinese_question_reaches_an_english_schema(tmp_path):
    with semparse.open(run_sql(tmp_path / "library.sqlite", LIBRARY)) as kb:
        assert rows(kb, "Austen写了哪些书？") == [["Emma"], ["Persuasion"]]
        assert rows(kb, "哪本书的页数最少？") == [["Persuasion"]]


def test_a_traditional_schema_is_read_and_shown_as_written(tmp_path):
    (tmp_path / "員工.csv").write_text("編號,名稱,年齡\n1,陳強,30\n2,劉華,41\n", encoding="utf-8")
    with semparse.open(tmp_path / "員工.csv") as kb:
        answer = kb.ask("刘华的年龄是多少", guess=True)
        assert (answer.columns, answer.rows) == (["年齡"], [[41]])
        assert rows(kb, "年齡最大的員工是誰") == [["劉華"]]


@pytest.fixture
def stock(tmp_path):
    lines = "name,owner,price\nkeyboard,Heffington,30\nsesame,Robinson,4\nred jeans,Clara,55\n"
    (tmp_path / "products.csv").write_text(lines, encoding="utf-8")
    with semparse.open(tmp_path / "products.csv") as kb:
        yield kb


@pytest.mark.parametrize(("word", "price"), [("键盘", 30), ("芝麻", 4), ("红色牛仔裤", 55)])
def test_a_value_is_found_by_its_translation(stock, word, price):
    answer = stock.ask(f"{word}的价格是多少")
    assert answer.rows == [[price]]
    assert answer.notes[0].startswith(f"已把“{word}”当作")


def test_a_name_that_sounds_alike_is_only_a_guess(stock):
    refusal = stock.ask("赫芬顿有哪些产品")
    assert (refusal.status, refusal.suggestions) == ("declined", ["Heffington有哪些产品"])
    assert stock.ask("赫芬顿有哪些产品", guess=True).rows == [["keyboard"]]
    assert not stock.ask("张三有哪些产品").suggestions


def test_a_student_number_links_two_sheets(tmp_path):
    (tmp_path / "学生.csv").write_text("学号,姓名\n1,周明\n2,吴婷\n", encoding="utf-8")
    (tmp_path / "成绩.csv").write_text("学号,分数\n1,70\n1,90\n2,50\n", encoding="utf-8")
    with semparse.open(tmp_path) as kb:
        assert kb.ask("周明的平均分数是多少", guess=True).rows == [[80]]


def test_a_chinese_word_can_be_taught(tmp_path):
    with semparse.open(shutil.copytree(SHOP.with_name("shop-zh"), tmp_path / "shop")) as kb:
        assert kb.ask("有多少个金主").status == "declined"
        kb.teach("金主", "客户")
        assert rows(kb, "有多少个金主") == [[6]]


@pytest.mark.parametrize(
    ("identifier", "words"),
    [
        ("客户编号", "客户 编号"),
        ("产品的ID", "产品 id"),
        ("吉祥物名称", "吉祥物 名称"),
        ("金牌数", "金牌 数"),
    ],
)
def test_a_label_is_cut_into_words(identifier, words):
    assert load_vocabulary().words(identifier) == tuple(words.split())


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("2020年3月", ["2020-03"]),
        ("二〇二〇年十二月五日", ["2020-12-05"]),
        ("2024年第一季度", ["2024-Q1"]),
        ("三月份", ["--03"]),
        ("2020年3月到5月", ["2020-03", "2020-05"]),
        ("2020年3月1日至9日", ["2020-03-01", "2020-03-09"]),
        ("2020年", []),
        ("2021年2月30日", []),
        ("2020年13月", []),
        ("三个月", []),
    ],
)
def test_dates(text, periods):
    chinese = load_language("zh")
    found = marked_periods(split(text), chinese.date_marks, chinese.numerals)
    assert [period for _, _, period in found] == periods
