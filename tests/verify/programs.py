"""A program of several files for each pack, written for the old library."""

GEMINI = {
    "requirements.txt": "google-generativeai==0.8.6\n",
    "app.py": """
        import sys

        from bot.answers import Assistant

        print(Assistant().answer(sys.argv[1]))
    """,
    "bot/__init__.py": "",
    "bot/setup_model.py": """
        import os

        import google.generativeai as genai

        genai.configure(api_key=os.environ["GEMINI_API_KEY"])


        def make_model():
            return genai.GenerativeModel("gemini-2.5-flash", system_instruction="Be brief.")
    """,
    "bot/answers.py": """
        from google.api_core.exceptions import ResourceExhausted

        from bot.setup_model import make_model


        class Assistant:
            def __init__(self):
                self.model = make_model()

            def answer(self, question):
                try:
                    reply = self.model.generate_content(question, request_options={"timeout": 900})
                except ResourceExhausted:
                    return "Try again later."
                return reply.text
    """,
}

OPENAI = {
    "requirements.txt": "openai==0.28.1\n",
    "app.py": """
        import sys

        from chat import ask

        with open("answer.txt", "w") as file:
            file.write(ask(sys.argv[1]))
    """,
    "chat.py": """
        import openai

        SYSTEM = {"role": "system", "content": "Be brief."}


        def ask(question):
            try:
                response = openai.ChatCompletion.create(
                    model="gpt-4o",
                    messages=[SYSTEM, {"role": "user", "content": question}],
                    temperature=0.2,
                )
            except openai.error.RateLimitError as error:
                print("Out of quota:", error)
                return "later"
            print(response["usage"]["total_tokens"], "tokens")
            return response["choices"][0]["message"]["content"]


        def embed(text):
            openai.Embedding.create(model="text-embedding-3-small", input=text)
    """,
}

PYPDF = {
    "requirements.txt": "PyPDF2==1.26.0\n",
    "app.py": """
        import time

        from pages import blank, copy_turned

        print("started at", time.time())
        blank("in.pdf")
        print(copy_turned("in.pdf", "out.pdf"), "pages")
    """,
    "pages.py": """
        from PyPDF2 import PdfFileReader, PdfFileWriter


        def blank(path):
            writer = PdfFileWriter()
            for width in (100, 200, 300):
                writer.addBlankPage(width, 400)
            with open(path, "wb") as file:
                writer.write(file)


        def copy_turned(source, target):
            reader = PdfFileReader(open(source, "rb"))
            writer = PdfFileWriter()
            for number in range(reader.getNumPages()):
                writer.addPage(reader.getPage(number).rotateClockwise(90))
            with open(target, "wb") as file:
                writer.write(file)
            return reader.getNumPages()
    """,
}

PROGRAMS = {"gemini": GEMINI, "openai": OPENAI, "pypdf": PYPDF}
