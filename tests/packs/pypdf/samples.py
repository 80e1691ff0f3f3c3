"""The PDFs that the pypdf fixtures read. Run this file to write them beside the fixtures."""

import random
from pathlib import Path

FIXTURES = Path(__file__).parents[3] / "packs-pypdf/src/regraft_pypdf/fixtures"
FONT = "/Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"


def stream(data, entries=""):
    return f"<< {entries} /Length {len(data)} >>\nstream\n{data}\nendstream"


def pdf(contents, *, catalog="", extras=(), pages=None, resources="", shift=0):
    """Objects 1 to 3 are the catalog, the page tree and the info. Page n is 4 + 2n."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(contents)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(contents)} >>",
        "<< /Title (Sample) /Author (Tester) >>",
    ]
    for n, content in enumerate(contents):
        own = (pages or {}).get(n, "")
        own += "" if "/Contents" in own else f" /Contents {5 + 2 * n} 0 R"
        objects += [
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 300.28 400] "
            f"/Resources << {FONT} {resources} >> {own} >>",
            stream(content),
        ]
    text, offsets = "%PDF-1.4\n", []
    for number, body in enumerate([*objects, *extras], 1):
        offsets.append(len(text))
        text += f"{number} 0 obj\n{body}\nendobj\n"
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    size = len(offsets) + 1
    trailer = f"trailer\n<< /Size {size} /Root 1 0 R /Info 3 0 R >>"
    xref = f"xref\n0 {size}\n0000000000 65535 f \n{table}"
    return f"{text}{xref}{trailer}\nstartxref\n{len(text) + shift}\n%%EOF\n".encode()


def words(text, x, y):
    return f"BT /F1 24 Tf {x} {y} Td ({text}) Tj ET {x} {y - 30} 60 20 re f"


def widget(entries, y):
    return f"<< /Type /Annot /Subtype /Widget /P 4 0 R /Rect [20 {y} 200 {y + 20}] {entries} >>"


NUMBERED = [words(f"Page{n}", 20, 350) for n in (1, 2, 3)]
XMP = """<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:xmp="http://ns.adobe.com/xap/1.0/">
<xmp:CreatorTool>Pen</xmp:CreatorTool><xmp:CreateDate>2020-01-02T03:04:05Z</xmp:CreateDate>
</rdf:Description></rdf:RDF></x:xmpmeta>"""
SAMPLES = {
    "doc.pdf": pdf(
        NUMBERED,
        catalog="/Outlines 10 0 R",
        pages={0: "/Annots [13 0 R]"},
        extras=[
            "<< /Type /Outlines /First 11 0 R /Last 12 0 R /Count 2 >>",
            "<< /Title (Start) /Parent 10 0 R /Next 12 0 R /Dest [4 0 R /Fit] >>",
            "<< /Title (End) /Parent 10 0 R /Prev 11 0 R /Dest [8 0 R /Fit] >>",
            "<< /Type /Annot /Subtype /Link /Rect [0 0 20 20] /Dest [8 0 R /Fit] >>",
        ],
    ),
    "plain.pdf": pdf(NUMBERED),
    "xmp.pdf": pdf(
        NUMBERED[:1],
        catalog="/Metadata 6 0 R",
        extras=[stream(XMP, "/Type /Metadata /Subtype /XML")],
    ),
    "twins.pdf": pdf(NUMBERED[:2], pages={1: "/Contents 5 0 R"}),
    "stamp.pdf": pdf([words("STAMP", 100, 200)]),
    "names.pdf": pdf([words(name, 40, 60 + 60 * n) for n, name in enumerate(["Ann", "Bo", "Cy"])]),
    "dangling.pdf": pdf(NUMBERED[:1], pages={0: "/Annots [99 0 R]"}),
    "damaged.pdf": pdf(NUMBERED, shift=-20),
    "letterhead.pdf": pdf(
        ["q 100 0 0 100 180 280 cm /Logo Do Q " + words("Head", 20, 350)],
        resources="/XObject << /Logo 6 0 R >>",
        extras=[
            stream(
                random.Random(1).randbytes(4096).hex() + ">",
                "/Type /XObject /Subtype /Image /Width 64 /Height 64 /ColorSpace /DeviceGray "
                "/BitsPerComponent 8 /Filter /ASCIIHexDecode",
            )
        ],
    ),
    "nested.pdf": pdf(
        [words("Form", 20, 350)],
        catalog="/AcroForm << /Fields [6 0 R] >>",
        pages={0: "/Annots [7 0 R 8 0 R]"},
        extras=[
            "<< /T (applicant) /Kids [7 0 R 8 0 R] >>",
            widget("/Parent 6 0 R /FT /Tx /T (name) /V (Ann)", 200),
            widget("/Parent 6 0 R /FT /Tx /T (city) /TM (town) /V (Oslo)", 100),
        ],
    ),
    "form.pdf": pdf(
        [words("Form", 20, 350)],
        catalog=f"/AcroForm << /Fields [6 0 R 7 0 R] /DA (/F1 12 Tf 0 g) /DR << {FONT} >> >>",
        pages={0: "/Annots [6 0 R 7 0 R]"},
        extras=[
            widget("/FT /Tx /T (name) /TU (Full name) /DV (nobody) /DA (/F1 12 Tf 0 g)", 200),
            widget("/FT /Tx /T (city) /V (Oslo) /DA (/F1 12 Tf 0 g)", 100),
        ],
    ),
}


def wanted(root=FIXTURES):
    """Each sample that a fixture's code names, by the path where it belongs."""
    for app in sorted(root.glob("*/*/app.py")):
        code = "".join(path.read_text() for path in app.parent.glob("*.py"))
        yield from (
            (app.with_name(name), data) for name, data in SAMPLES.items() if f'"{name}"' in code
        )


if __name__ == "__main__":
    for path, data in wanted():
        path.write_bytes(data)
