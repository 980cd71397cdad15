"""Seeded tables in Chinese, and the everyday questions of offices.zh.txt with their answers."""

import random
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from analyst_sheets import day

from semparse.learning.ranking import Question

LINES = Path(__file__).with_name("offices.zh.txt").read_text(encoding="utf-8").splitlines()
EMPHASIS = 2
CITIES = ["杭州市", "南京市", "成都市", "武汉市", "广州市"]
PEOPLE = [last + first for first in ("明", "丽华", "建国", "婷", "志强") for last in "周吴郑孙何林"]
# Two shops share their questions. Each has its own words, and its goods by category.
SHOPS = {
    "书店": (
        "会员 图书 书名 分类 定价 本 入会",
        {"小说": "围城 边城 呐喊 家书", "历史": "史记 汉书 通鉴", "科普": "星空 昆虫记 天工开物"},
    ),
    "网店": (
        "顾客 产品 产品名称 类别 价格 件 注册",
        {"电器": "冰箱 烤箱 风扇 吸尘器", "服装": "衬衫 外套 围巾", "食品": "饼干 蜂蜜 坚果"},
    ),
}


def shop(name, rng):
    own, kinds = SHOPS[name]
    words = dict(zip("客品名类价量入", own.split(), strict=True))
    named = [(good, kind) for kind, goods in kinds.items() for good in goods.split()]
    prices, stocks = rng.sample(range(20, 300), 10), [0, *rng.sample(range(3, 200), 9)]
    goods = [(n + 1, *named[n], prices[n], stocks[n - 4]) for n in range(10)]
    people = [
        (n + 1, PEOPLE[n], "男女"[n % 3 % 2], age, rng.choice(CITIES), day(rng, "2019-01-01", 1400))
        for n, age in enumerate(rng.sample(range(18, 66), 18))
    ]
    orders = []
    for number, when in enumerate(sorted(day(rng, "2023-01-01", 730) for _ in range(90)), 1001):
        good, units = rng.choice(goods[:9]), rng.randint(1, 9)
        status = rng.choice(["已完成", "已完成", "已发货", "已取消", "待付款"])
        orders.append((number, rng.randint(1, 15), good[0], units, units * good[3], when, status))
    tables = {
        "{品}({品}编号, {名}, {类}, {价}, 库存)": goods,
        "{客}({客}编号, 姓名, 性别, 年龄, 城市, {入}日期)": people,
        "订单(订单编号, {客}编号, {品}编号, 数量, 金额, 下单日期, 状态)": orders,
    }
    blanks = words | dict(zip("甲乙", (named[0][0], named[5][0]), strict=True))
    blanks |= dict(zip("丙丁", kinds, strict=False))
    blanks["全"] = "订单 NATURAL JOIN {客} NATURAL JOIN {品}".format(**words)
    return {head.format(**words): rows for head, rows in tables.items()}, blanks


def sales(_, rng):
    goods = [("打印机", "设备", 860), ("投影仪", "设备", 2300), ("办公椅", "家具", 420)]
    goods += [("书柜", "家具", 650), ("复印纸", "耗材", 25), ("墨盒", "耗材", 130)]
    rows = []
    for number, when in enumerate(sorted(day(rng, "2023-01-01", 730) for _ in range(150)), 1):
        (good, kind, price), units = rng.choice(goods), rng.randint(1, 40)
        region, seller = rng.choice(["华东", "华南", "华北", "西南"]), rng.choice(PEOPLE[:5])
        rows.append((number, when, region, seller, good, kind, units, price, units * price))
    return {"销售(订单号, 日期, 地区, 销售员, 产品, 类别, 数量, 单价, 销售额)": rows}, {}


def staff(_, rng):
    pay, ages = rng.sample(range(5000, 30000, 100), 30), rng.sample(range(22, 60), 30)
    choices = ["男 女", "研发部 市场部 财务部 人事部", "工程师 经理 专员 会计", "本科 硕士 博士"]
    rows = [
        (101 + n, name, *(rng.choice(c.split()) for c in choices), ages[n], pay[n], hired)
        for n, name in enumerate(PEOPLE)
        for hired in [day(rng, "2015-01-01", 3400)]
    ]
    return {"员工(工号, 姓名, 性别, 部门, 职位, 学历, 年龄, 工资, 入职日期)": rows}, {}


def school(_, rng):
    pupils = [
        (n + 1, PEOPLE[n], rng.choice("男女"), rng.randint(17, 23), rng.choice("一二三") + "班")
        for n in range(20)
    ]
    subjects = ["数学", "英语", "物理", "化学", "美术"]
    courses = [(n + 1, s, 6 - n, PEOPLE[25 + n % 3]) for n, s in enumerate(subjects)]
    taken = sorted(rng.sample([(p, c) for p in range(1, 19) for c in range(1, 5)], 50))
    marks = [
        (*pair, mark) for pair, mark in zip(taken, rng.sample(range(45, 100), 50), strict=True)
    ]
    tables = {
        "学生(学号, 姓名, 性别, 年龄, 班级)": pupils,
        "课程(课程编号, 课程名称, 学分, 教师)": courses,
        "成绩(学号, 课程编号, 分数)": marks,
    }
    return tables, {"全": "成绩 NATURAL JOIN 学生 NATURAL JOIN 课程"}


@contextmanager
def office_dialogues():
    """For each database, its dialogues. Most have one turn."""
    makers = dict.fromkeys(SHOPS, shop) | {"销售": sales, "人事": staff, "学校": school}
    with tempfile.TemporaryDirectory() as scratch:
        found = {}
        for name, make in makers.items():
            tables, blanks = make(name, random.Random(name))
            with closing(sqlite3.connect(path := Path(scratch, f"{name}.sqlite"))) as database:
                _write(database, tables)
                found[path] = list(_dialogues(database, name, blanks))
        yield found


def _write(database, tables):
    for head, rows in tables.items():
        rows = [[cell if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
        database.execute(f"CREATE TABLE {head}")
        database.executemany(f"INSERT INTO {head} VALUES ({','.join('?' * len(rows[0]))})", rows)
    database.commit()


def _dialogues(database, name, blanks):
    dialogues, is_own = [], False
    for line in filter(None, LINES):
        if line.startswith("#"):
            is_own = name in line.split()
        elif is_own:
            text, sql = line.removeprefix("> ").format(**blanks).split(" | ")
            rows = database.execute(f"SELECT {sql}").fetchall()
            dialogues += [] if line.startswith(">") else [[]]
            is_ordered = "ORDER BY" in sql.rpartition(")")[2] or sql.endswith("DESC")
            dialogues[-1].append(Question(text, rows, is_ordered and "LIMIT" not in sql, EMPHASIS))
    return dialogues
