"""Writes small xlsx files."""

import io
import zipfile

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def workbook(sheets, merged=""):
    """A cell is a text, a number, or the XML that follows its reference."""

    def cell(place, value):
        if not isinstance(value, str):
            value = f"><v>{value}</v>"
        elif ">" not in value:
            value = f't="inlineStr"><is><t>{value}</t></is>'
        return f'<c r="{place}" {value}</c>'

    styles = "".join(f'<xf numFmtId="{n}"/>' for n in (0, 14, 9, 164))
    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{n}" Target="worksheets/{n}.xml" Type="{LINKS}/worksheet"/>'
        for n in sheets
    )
    parts = {
        "_rels/.rels": f'<Relationships><Relationship Id="b" Type="{LINKS}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{LINKS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/>'
        f"</numFmts><cellXfs>{styles}</cellXfs></styleSheet>",
    }
    for name, rows in sheets.items():
        data = "".join(
            f"<row>{''.join(cell(f'{chr(65 + x)}{y}', v) for x, v in enumerate(row))}</row>"
            for y, row in enumerate(rows, 1)
        )
        merges = merged and f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>'
        sheet = f"<worksheet><sheetData>{data}</sheetData>{merges}</worksheet>"
        parts[f"xl/worksheets/{name}.xml"] = sheet
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()
