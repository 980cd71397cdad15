"""Seeded, untidy spreadsheets as people save them, and clean SQLite copies of the same data."""

import csv
import random
import sqlite3
from datetime import date, timedelta
from pathlib import Path

FIRST = [
    "Anna",
    "Ben",
    "Clara",
    "David",
    "Elena",
    "Felix",
    "Grace",
    "Henry",
    "Irene",
    "Jonas",
    "Karen",
    "Leo",
    "Maya",
    "Nina",
    "Oscar",
]
LAST = [
    "Adler",
    "Baker",
    "Carter",
    "Dunn",
    "Evans",
    "Fisher",
    "Grant",
    "Hayes",
    "Irwin",
    "Jensen",
    "Keller",
    "Lopez",
]
TOWNS = {
    "Ashmere": "01842",
    "Brindlow": "02719",
    "Corvale": "07306",
    "Dunwick Bay": "10463",
    "Elmsgate": "30518",
}
GOODS = [
    ("Aero Desk", "Furniture", 349.0),
    ("Nimbo Chair", "Furniture", 189.5),
    ("Tavo Shelf", "Furniture", 94.9),
    ("Lumo Lamp", "Lighting", 42.75),
    ("Halo Spot", "Lighting", 27.3),
    ("Café Press", "Kitchen", 31.2),
    ("Brisk Kettle", "Kitchen", 54.99),
    ("Quill Pen", "Stationery", 4.45),
    ("Folio Binder", "Stationery", 7.8),
]
REPS = ["Anna Müller", "Ben Carter", "Chloé Martin", "David Novak", "Eva Lind", "Jörg Weber"]


def day(rng, start, span):
    return date.fromisoformat(start) + timedelta(rng.randrange(span))


def people(rng, count):
    return rng.sample([(first, last) for first in FIRST for last in LAST], count)


def sales():
    rng, rows = random.Random(1), []
    for i, when in enumerate(sorted(day(rng, "2023-01-01", 731) for _ in range(260))):
        (product, category, price), units = rng.choice(GOODS), rng.randint(1, 40)
        region = rng.choice(["North", "South", "East", "West"])
        rows.append(
            [
                10001 + i,
                when,
                region,
                rng.choice(REPS),
                product,
                category,
                units,
                price,
                round(units * price, 2),
            ]
        )
    return "Order ID,Date,Region,Sales Rep,Product,Category,Units,Unit Price,Revenue", rows


def staff():
    rng, rows = random.Random(2), []
    pay = rng.sample(range(38000, 135000, 500), 90)
    for i, name in enumerate(people(rng, 90)):
        town = rng.choice(list(TOWNS))
        rows.append(
            [
                501 + i,
                " ".join(name),
                rng.choice(["Engineering", "Finance", "Marketing", "Operations", "Legal", "HR"]),
                rng.choice(["Analyst", "Analyst", "Specialist", "Coordinator", "Manager"]),
                pay[i],
                day(rng, "2015-01-01", 3500),
                town,
                TOWNS[town],
                rng.choice(["Yes", "No", "No"]),
                None if rng.random() < 0.1 else ".".join(name).lower() + "@example.com",
                None if rng.random() < 0.2 else rng.randrange(500, 9000, 50),
            ]
        )
    head = "Employee ID,Name,Department,Job Title,Salary,Hire Date,City,Zip Code,Remote,Email"
    return head + ",Bonus", rows


def tickets():
    rng, rows = random.Random(3), []
    subjects = [
        "Login fails",
        "Password reset",
        "Invoice missing",
        "Invoice total wrong",
        "Export error",
        "Sync error",
        "Slow dashboard",
        "Refund request",
    ]
    agents = ["Priya Shah", "Tom Reed", "Lucy Ward", "Omar Ali", "Sam Young"]
    clients = ["Bluefern", "Cobaltix", "Dravo Labs", "Emberline", "Fennick Foods", "Glintware"]
    hours = rng.sample(range(3, 480), 180)
    for i, opened in enumerate(sorted(day(rng, "2024-01-01", 366) for _ in range(180))):
        status = rng.choice(["Closed"] * 4 + ["Open", "Pending"])
        done = status == "Closed"
        rows.append(
            [
                f"T-{1001 + i}",
                rng.choice(subjects),
                rng.choice(clients),
                rng.choice(["Low", "Low", "Medium", "Medium", "High", "Urgent"]),
                status,
                rng.choice(["Email", "Phone", "Chat"]),
                rng.choice(agents) if done or rng.random() < 0.8 else None,
                opened,
                opened + timedelta(rng.randint(2, 25)) if done else None,
                hours[i] / 10,
            ]
        )
    return "Ticket,Subject,Customer,Priority,Status,Channel,Agent,Opened,Closed,Hours", rows


def shop():
    rng = random.Random(4)
    customers = [
        [
            i + 1,
            *name,
            rng.choice(list(TOWNS)),
            rng.choice(["Retail", "Wholesale"]),
            day(rng, "2021-01-01", 730),
            None if rng.random() < 0.15 else f"555-{100 + i:04}",
        ]
        for i, name in enumerate(people(rng, 70))
    ]
    kinds = {
        "Tent": "Camping",
        "Stove": "Camping",
        "Jacket": "Clothing",
        "Hat": "Clothing",
        "Boots": "Footwear",
        "Sandals": "Footwear",
        "Rope": "Climbing",
        "Helmet": "Climbing",
        "Compass": "Navigation",
        "Beacon": "Navigation",
    }
    names = [(b, k) for b in ["Arvo", "Brumo", "Kesta", "Norli", "Tavik", "Zenda"] for k in kinds]
    prices = rng.sample(range(900, 30000, 5), 60)
    products = [
        [
            i + 1,
            f"{b} {k}",
            kinds[k],
            prices[i] / 100,
            0 if rng.random() < 0.1 else rng.randint(1, 200),
        ]
        for i, (b, k) in enumerate(names)
    ]
    orders = [
        [
            5001 + i,
            rng.randint(1, 65),
            rng.randint(1, 56),
            when,
            rng.randint(1, 8),
            rng.choice(["delivered"] * 4 + ["shipped", "pending", "backordered"]),
        ]
        for i, when in enumerate(sorted(day(rng, "2023-01-01", 731) for _ in range(300)))
    ]
    for row in orders:
        row.append(round(row[4] * products[row[2] - 1][3], 2))
    return {
        "customers": ("customer_id,first_name,last_name,city,segment,signup_date,phone", customers),
        "products": ("product_id,name,category,price,stock", products),
        "orders": ("order_id,customer_id,product_id,order_date,quantity,status,total", orders),
    }


def save(path, rows, delimiter=",", encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)


def write(folder: Path):
    """Write the untidy files into folder."""
    head, rows = sales()
    for row in rows:
        row[1] = f"{row[1]:%d.%m.%Y}"
        row[7:] = [f"{x:,.2f}".translate(str.maketrans(",.", ".,")) for x in row[7:]]
    top = [["Sales report 2023–2024"] + [""] * 8, [""] * 9, head.split(",")]
    save(folder / "sales.csv", top + rows, ";", "cp1252")
    head, rows = staff()
    for row in rows:
        row[4], row[10] = f"${row[4]:,}", row[10] and f"${row[10]:,}"
        row[5] = f"{row[5]:%b} {row[5].day}, {row[5].year}"
    save(folder / "staff.csv", [head.split(","), *rows], encoding="utf-8-sig")
    head, rows = tickets()
    for at, blank in [(150, []), (97, [""] * 10), (41, []), (40, [""] * 10)]:
        rows.insert(at, blank)
    save(folder / "tickets.tsv", [head.split(","), *rows, [""] * 10], "\t")
    for name, (head, rows) in shop().items():
        save(folder / "shop" / f"{name}.csv", [head.split(","), *rows])


def write_clean(folder: Path):
    """Write the same data, typed and tidy, as <name>.sqlite files for the gold SQL."""
    folder.mkdir(parents=True, exist_ok=True)
    single = {make.__name__: {make.__name__: make()} for make in (sales, staff, tickets)}
    for name, tables in {**single, "shop": shop()}.items():
        path = folder / f"{name}.sqlite"
        path.unlink(missing_ok=True)
        db = sqlite3.connect(path)
        for table, (head, rows) in tables.items():
            db.execute(f"CREATE TABLE {table} ({head.lower().replace(' ', '_')})")
            rows = [[str(x) if isinstance(x, date) else x for x in row] for row in rows]
            db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)
        db.commit()
        db.close()
