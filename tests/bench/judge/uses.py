"""Uses of an old API that are still in the code."""

import ast
import re

from . import sources

OLD_OPENAI = (
    "Audio|ChatCompletion|Completion|Customer|Deployment|Edit|Embedding|Engine|ErrorObject|File"
    "|FineTune|FineTuningJob|Image|Model|Moderation|InvalidRequestError|error|util|openai_object"
    "|openai_response|embeddings_utils|api_requestor|api_resources|datalib|api_base|api_key_path"
    "|proxy|requestssession|aiosession|app_info|log|debug|verify_ssl_certs|ca_bundle_path"
    "|enable_telemetry"
)
# Dotted names of each old API, and what a careless rename of the import turns them into.
OLD_NAME = {
    "gemini": r"google\.generativeai|google\.ai\.generativelanguage\w*|google\.genai\."
    r"(configure|GenerativeModel|ChatSession|GenerationConfig|embed_content|list_models"
    r"|get_model|upload_file|get_file|delete_file|list_files|protos)",
    "openai": rf"openai\.({OLD_OPENAI})",
    "pypdf": r"PyPDF2|pypdf\.(PdfFile(Reader|Writer|Merger)|PdfMerger|pdf|utils|merger)",
}
TOKENS = {
    "gemini": ("generativeai", "generativelanguage", "genai", "GenerativeModel"),
    "openai": ("openai", "ChatCompletion"),
    "pypdf": ("PyPDF2", "pypdf"),
}
# These give the old module away when it arrives as a value, under any name.
TELLTALE = {"GenerativeModel": "google.generativeai", "ChatCompletion": "openai"}
OWNS_A_TELLTALE = ("vertexai", "google.", "openai")
OLD_PDF_MEMBER = re.compile(
    r"getPage|numPages|getNumPages|extractText|addPage|insertPage|addBlankPage|createBlankPage"
    r"|merge\w*Page|(media|crop|trim|bleed|art)Box|rotate(Counter)?Clockwise|scale(To|By)"
    r"|getDocumentInfo|documentInfo|isEncrypted|addBookmark|addMetadata|getFields|getOutlines"
    r"|updatePageFormFieldValues|appendPagesFromReader|compressContentStreams|getObject"
    r"|(lower|upper)(Left|Right)|get(Lower|Upper)(Left|Right)(_[xy])?"
)
# These have members of the same names.
OTHER_PDF_LIBRARIES = {"PyPDF3", "PyPDF4", "pyPdf", "pdfrw", "fitz"}
BY_STRING = re.compile(r"patch|dict|setattr|setitem|import_module|__import__|importorskip")


def old_uses(pack, files):
    """Each place as "path:line name". A notebook's lines count through its code cells."""
    old = re.compile(rf"({OLD_NAME[pack]})\b")
    tokens = [token.encode(code) for token in TOKENS[pack] for code in ("utf-8", "utf-16-le")]
    found = []
    for path, data in sorted(files.items()):
        if not sources.is_python(path, data) or not any(token in data for token in tokens):
            continue
        tree = sources.parse(path, data)
        places = set(_in_unparsed(path, data, tree, old))
        if tree is not None:
            names = list(dotted_names(tree))
            places |= {(line, hit[0]) for line, name in names if (hit := old.match(name))}
            packages = {name.partition(".")[0] for _, name in names}
            if pack == "pypdf" and "pypdf" in packages and not packages & OTHER_PDF_LIBRARIES:
                places |= set(_old_pdf_members(tree, files))
        found += [f"{path}:{line} {name}" for line, name in sorted(places)]
    return found


def dotted_names(tree):
    """(line, name) for imports, for reads through them, and for names reached by string."""
    aliases, stars = {}, []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                aliases.setdefault(alias.asname or top, set()).add(
                    alias.name if alias.asname else top
                )
                yield node.lineno, alias.name
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                if alias.name == "*":
                    stars.append(node.module)
                name = f"{node.module}.{alias.name}"
                aliases.setdefault(alias.asname or alias.name, set()).add(name)
                yield node.lineno, name

    def resolve(node):
        if isinstance(node, ast.Name):
            starred = {f"{module}.{node.id}" for module in stars}
            return aliases.get(node.id) or ({"openai"} & {node.id}) or starred
        if isinstance(node, ast.Attribute):
            names = {f"{base}.{node.attr}" for base in resolve(node.value)}
            if node.attr in TELLTALE and not any(n.startswith(OWNS_A_TELLTALE) for n in names):
                return {f"{TELLTALE[node.attr]}.{node.attr}"}
            # The module kept on an object, as in `self.openai.Embedding`.
            return names or ({"openai"} if node.attr == "openai" in aliases else set())
        return set()

    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            aliases.setdefault(node.targets[0].id, set()).update(resolve(node.value))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield from ((node.lineno, name) for name in resolve(node))
        elif isinstance(node, ast.Subscript) and last_name(node.value) == "modules":
            yield from _strings([node.slice])
        elif isinstance(node, ast.Call) and node.args:
            called = last_name(node.func)
            if BY_STRING.fullmatch(called):
                yield from _strings(node.args)
            if called in ("getattr", "setattr", "object"):
                for line, member in _strings(node.args[1:2]):
                    yield from ((line, f"{base}.{member}") for base in resolve(node.args[0]))


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", "")


def _strings(nodes):
    """Dotted strings with each of their tails, since "app.openai.Image" is a patch target too."""
    for node in nodes:
        for item in node.keys if isinstance(node, ast.Dict) else [node]:
            if isinstance(item, ast.Constant) and isinstance(item.value, str):
                parts = item.value.split(".")
                yield from ((item.lineno, ".".join(parts[i:])) for i in range(len(parts)))


def _in_unparsed(path, data, tree, old):
    """Where there is no tree, any mention outside a comment counts."""
    for number, line in enumerate(sources.module_text(path, data).split("\n"), 1):
        if tree is None or line.startswith("#~"):
            code = re.sub(r"from (\S+) import ", r"\1.", line.removeprefix("#~").partition("#")[0])
            if hit := old.search(code):
                yield number, hit[0]


def _old_pdf_members(tree, files):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and OLD_PDF_MEMBER.fullmatch(node.attr):
            own = re.compile(rf"def {node.attr}\b|self\.{node.attr} *=".encode())
            if not any(own.search(data) for path, data in files.items() if path.endswith(".py")):
                yield node.lineno, f".{node.attr}"
