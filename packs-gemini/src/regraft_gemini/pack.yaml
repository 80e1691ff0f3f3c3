api: 1
id: gemini
title: google-generativeai to google-genai
hooks: regraft_gemini.hooks
coexist: true
tokens: [generativelanguage, api_core]

old:
  distribution: google-generativeai
  modules: [google.generativeai]
  tested: ["0.8.6"]
  brings:
    google.ai.generativelanguage: google-ai-generativelanguage
    google.api_core: google-api-core
    google.protobuf: protobuf
    googleapiclient: google-api-python-client
    grpc: grpcio
    httplib2: httplib2
    proto: proto-plus
    tqdm: tqdm
  companions: [google-ai-generativelanguage]
  wrappers:
    - {distribution: langchain-google-genai, versions: "<2.0.11", modules: [langchain_google_genai]}
    - {distribution: llama-index-llms-gemini, versions: ">=0", modules: [llama_index.llms.gemini]}
new:
  distribution: google-genai
  modules: [google.genai]
  releases:
    - version: "1.47.0"
      python: ">=3.9"
      requires:
        - anyio>=4.8.0
        - google-auth>=2.14.1
        - httpx>=0.28.1
        - pydantic>=2.9.0
        - requests>=2.28.1
        - tenacity>=8.2.3,<9.2
        - typing-extensions>=4.11.0
        - websockets>=13.0,<15.1
      conflicts:
        fastapi>=0.103.1,<0.108: "0.108.0"
        gradio>=3.41,<5.8: "5.8.0"
        langchain>=0.0.300,<0.0.350: "0.0.350"
    - version: "2.33.0"
      python: ">=3.10"
      requires:
        - anyio>=4.8.0
        - cryptography>=38.0.3
        - google-auth>=2.56.0
        - httpx>=0.28.1
        - pydantic>=2.12.5
        - requests>=2.28.1
        - tenacity>=8.2.3,<9.2
        - typing-extensions>=4.14.1
        - websockets>=13.0,<18
      conflicts:
        fastapi>=0.103.1,<0.108: "0.108.0"
        gradio>=3.41,<5.8: "5.8.0"
        langchain>=0.0.300,<0.0.350: "0.0.350"
    - version: "3.12.0"
      python: ">=3.11"
      requires:
        - anyio>=4.8.0
        - cryptography>=38.0.3
        - google-auth>=2.56.0
        - h11>=0.16.0
        - httpcore>=1.0.9
        - httpx>=0.25.1
        - pydantic>=2.12.5
        - requests>=2.28.1
        - tenacity>=8.2.3,<9.2
        - typing-extensions>=4.14.1
        - websockets>=13.0,<18
      conflicts:
        fastapi>=0.103.1,<0.108: "0.108.0"
        gradio>=3.41,<5.8: "5.8.0"
        langchain>=0.0.300,<0.0.350: "0.0.350"
  needed_for: {"socks5://": socksio, "socks5h://": socksio}
  breaks:
    # They pass `proxies` to httpx, which no longer takes it.
    httpx>=0.28:
      anthropic>=0.3,<0.40: "0.40.0"
      groq<0.13: "0.13.0"
      openai>=1,<1.55.3: "1.55.3"
  raising:
    fastapi==0.108.0: ["starlette>=0.32.0,<0.33"]
    gradio==5.8.0: [gradio-client==1.5.1]
    httpx==0.28.1: [httpcore>=1.0.0]
    httpcore==1.0.0: [h11>=0.13.0]
    pydantic==2.9.0: [pydantic-core==2.23.2, typing-extensions>=4.12.2, fastapi>=0.100.0]
    pydantic==2.12.5:
      [pydantic-core==2.41.5, annotated-types>=0.6.0, typing-inspection>=0.4.2, fastapi>=0.100.0]
    fastapi==0.100.0: ["starlette>=0.27.0,<0.28"]

kinds:
  model: {}

behaviour:
  standin: regraft_gemini.standin.service:GeminiStandIn
  key_variables: [GEMINI_API_KEY, GOOGLE_API_KEY]
  requirements: [pillow, tenacity, backoff, pytest, pytest-mock]

options:
  keep_http_defaults:
    default: true
    help: Give the client the old SDK's API version, and a few quick retries of 503.
  models:
    default: {}
    help: Old model names and the names to write in their place.

holds:
  aiohttp_too_old:
    meaning: google-genai makes async calls with aiohttp when it is installed, and before 3.10.11 every failed request then ends in an AttributeError.
    advice: Raise the pin of aiohttp to 3.10.11 or later, and run again.
  automatic_calling:
    meaning: With automatic function calling, the new SDK wraps a dict that a tool returns and sends a tool's exception to the model.
    advice: Pass the tools to `client.chats.create`, and check that each copes with those two changes.
  client_has_no_home:
    meaning: Several modules share the key, and none of them can be imported by all the others.
    advice: Move the call of `configure` into a module that the others import, and run again.
  contents_unknown:
    meaning: Part of the contents has a form that cannot be converted.
    advice: Build the parts with `types.Part`.
  count_includes_configuration:
    meaning: The old count included the system instruction, tools and cache. The new call refuses them.
    advice: Count the instruction as part of `contents`, or read `usage_metadata.prompt_token_count` from a reply.
    status: unsupported
  credentials_unsupported:
    meaning: The new SDK reaches the Gemini API only with a key.
    advice: Use `genai.Client(api_key=...)`, or `genai.Client(vertexai=True, credentials=...)` for Vertex AI.
    status: unsupported
  handler_reads_message:
    meaning: A handler looks for the wording of the old SDK's error, which the new one never raises.
    advice: Test `response.text is None`, and read the reason from `response.candidates[0].finish_reason`.
  handler_unsupported:
    meaning: A `google.api_core` error is used in a way that cannot be made to match the same failures.
    advice: Catch `google.genai.errors.APIError` and test its `code`.
  mock_unsupported:
    meaning: A test replaces the old SDK with a mock, and depends on something that the migration changes.
    advice: Make the test patch the project's own function or model, after importing its module, and run again.
  model_escapes:
    meaning: A model or chat is given to code that expects the old class.
    advice: Move that code to google-genai, and give it a `genai.Client` and the model's name.
  no_counterpart:
    meaning: google-genai has nothing that does the same.
    advice: Look for the nearest feature in https://googleapis.github.io/python-genai/. For a `to_dict()`, `model_dump(mode="json")` is close, with enum names in place of numbers.
    status: unsupported
  palm_api:
    meaning: The PaLM functions were removed in google-generativeai 0.8, and their models are retired.
    advice: Call `client.models.generate_content` or `embed_content` with a Gemini model.
    status: unsupported
  request_options_unsupported:
    meaning: Of `request_options`, only a timeout carries over.
    advice: Write `types.HttpOptions(timeout=MILLISECONDS, retry_options=types.HttpRetryOptions(...))`.
  saved_objects:
    meaning: Objects of the old SDK are pickled, and the saved files cannot be read without it.
    advice: Convert the saved files to plain dicts first, and store `turn.model_dump()` from then on.
  schema_unsupported:
    meaning: The response schema has a free-form dict or a rule for extra fields. The old SDK left those out, and the new one refuses them or sends what the service refuses.
    advice: Give the dict fixed fields and drop `extra`, or pass the class's JSON Schema as `response_json_schema`.
  tools_unknown:
    meaning: The tools have a form with no counterpart, or are called automatically and cannot be seen.
    advice: Pass a list of `types.Tool`, and disable `automatic_function_calling` if it holds functions.
  value_never_valid:
    meaning: This line was already broken. The old SDK raised an error for this name or value.
    advice: Correct or delete it, and run again.

warnings:
  automatic_calling_differs:
    meaning: Automatic function calling now stops after ten calls, and sends a tool's exception to the model.
  awaits_synchronous_call:
    meaning: This line was already broken. It awaits a call that is not asynchronous, and still raises a TypeError after the request is sent.
    advice: Call the method under `client.aio`, or remove the `await`.
  chat_keeps_other_turns:
    meaning: A reply that is cut off still raises, but the new chat keeps it in its history, where the old one dropped it.
  comparison_never_true:
    meaning: This line was already broken. It compares an enum with a string, which was never equal, and `str()` keeps it so.
    advice: Remove the `str()` if the branch is meant to run.
  http_defaults_differ:
    meaning: A request now has no time limit unless it sets one, and a 503 is retried at most twice, where the old SDK went on for ten minutes.
    advice: Set `timeout`, in milliseconds, and `retry_options` in the client's `http_options`.
  image_encoding_differs:
    meaning: A PIL image is now encoded afresh, mostly as PNG, where the old SDK sent its file or lossless WebP. A CMYK image must be converted to RGB first.
  integer_arguments:
    meaning: A whole number among a function call's arguments is now an int, where it was a float.
  key_per_module:
    meaning: Each module or object now uses the key that it sets itself, not the one that was set last.
  model_retired:
    meaning: The service has retired this model, so requests for it fail with either SDK.
    advice: Map it to a current model with the pack's `models` setting.
  printed_form_differs:
    meaning: An object of the SDK is printed or logged, and now reads differently. Enums show their names.
  reply_may_be_cut_off:
    meaning: A chat's reply that is stopped for safety or recitation now comes back, and stays in the history, where it raised an error that nothing caught.
    advice: Test `response.candidates[0].finish_reason`.
  schema_fields_required:
    meaning: From a class, the new SDK also sends which fields are required and their order.
    advice: Give a default to each field that the model may leave out.
  text_may_be_none:
    meaning: For a blocked or empty reply `text` is now None, where it raised a ValueError that nothing caught. Several text parts are now joined without a line break.
  timeout_retried:
    meaning: A timeout, which nothing here catches, is now retried like a 503 before it is raised.
  value_was_refused:
    meaning: This line was already broken. The old SDK raised a KeyError for this safety setting, which is now sent as it is written.
  unseen_callers:
    meaning: An object of the SDK goes to, or comes from, code outside the project, and its class changes.
    advice: Check the callers of this function.

rules:
  - name: client
    summary: '`configure` becomes a client, built in place or on first use.'
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.configure
  - name: model
    summary: A model becomes its name, with its configuration beside it or in a small dataclass.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.GenerativeModel.*
  - name: model-names
    summary: A retired model is reported, and replaced only if the `models` setting says so.
    source: https://ai.google.dev/gemini-api/docs/deprecations
    python: true
  - name: config
    summary: The model's and the request's settings are merged into one `GenerateContentConfig`.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.GenerationConfig.*
  - name: safety
    summary: Safety settings become a list with canonical names.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
  - name: tools
    summary: Tools are declared in the new shapes, and automatic function calling stays off.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
  - name: contents
    summary: Turns, blobs, images and uploaded files get the shapes that the new SDK accepts.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
  - name: generate
    summary: '`generate_content` and its async form are called on the client.'
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    members:
      model:
        generate_content: {distinctive: true}
        generate_content_async: {distinctive: true}
        start_chat: {distinctive: true}
  - name: streams
    summary: A stream is requested with its own method, and kept where it is read again.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
  - name: chat
    summary: A chat is made by the client, and its history keeps the same turns.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.ChatSession.*
  - name: tokens
    summary: '`count_tokens` is called on the client.'
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
  - name: embeddings
    summary: '`embed_content` gives the same vectors, in the same batches.'
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.embed_content
      - google.generativeai.embed_content_async
  - name: catalogue
    summary: Models are listed and looked up through the client.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.list_models
      - google.generativeai.get_model
      - google.generativeai.get_base_model
  - name: files
    summary: Files are uploaded, read, listed and deleted through the client.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.upload_file
      - google.generativeai.get_file
      - google.generativeai.list_files
      - google.generativeai.delete_file
  - name: caches
    summary: Cached contents are managed through the client.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.caching.*
  - name: responses
    summary: Reads of a reply keep their errors, empty values and enum numbers.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
  - name: errors
    summary: '`google.api_core` handlers and retry decorators catch the same statuses as before.'
    source: https://github.com/googleapis/python-genai#error-handling
    python: true
    errors:
      status: code
      refuse: handler_unsupported
      new:
        google.genai.errors.APIError: [400-599]
        google.genai.errors.ClientError: [400-499]
        google.genai.errors.ServerError: [500-599]
      parts:
        FAILED_PRECONDITION: {of: 400, test: $e.status == "FAILED_PRECONDITION"}
        OUT_OF_RANGE: {of: 400, test: $e.status == "OUT_OF_RANGE"}
        ALREADY_EXISTS: {of: 409, test: $e.status == "ALREADY_EXISTS"}
        ABORTED: {of: 409, test: $e.status == "ABORTED"}
        UNKNOWN: {of: 500, test: $e.status == "UNKNOWN"}
        DATA_LOSS: {of: 500, test: $e.status == "DATA_LOSS"}
      old:
        google.api_core.exceptions.InvalidArgument: [400]
        google.api_core.exceptions.BadRequest: [400]
        google.api_core.exceptions.Unauthenticated: [401]
        google.api_core.exceptions.Unauthorized: [401]
        google.api_core.exceptions.PermissionDenied: [403]
        google.api_core.exceptions.Forbidden: [403]
        google.api_core.exceptions.NotFound: [404]
        google.api_core.exceptions.Conflict: [409]
        google.api_core.exceptions.ResourceExhausted: [429]
        google.api_core.exceptions.TooManyRequests: [429]
        google.api_core.exceptions.Cancelled: [499]
        google.api_core.exceptions.InternalServerError: [500]
        google.api_core.exceptions.MethodNotImplemented: [501]
        google.api_core.exceptions.BadGateway: [502]
        google.api_core.exceptions.ServiceUnavailable: [503]
        google.api_core.exceptions.RetryError: [503]
        google.api_core.exceptions.DeadlineExceeded: [504]
        google.api_core.exceptions.GatewayTimeout: [504]
        google.api_core.exceptions.ClientError: [400-499]
        google.api_core.exceptions.ServerError: [500-599]
        google.api_core.exceptions.GoogleAPIError: [400-599]
        google.api_core.exceptions.GoogleAPICallError: [400-599]
        google.api_core.exceptions.FailedPrecondition: [FAILED_PRECONDITION]
        google.api_core.exceptions.OutOfRange: [OUT_OF_RANGE]
        google.api_core.exceptions.AlreadyExists: [ALREADY_EXISTS]
        google.api_core.exceptions.Aborted: [ABORTED]
        google.api_core.exceptions.Unknown: [UNKNOWN]
        google.api_core.exceptions.DataLoss: [DATA_LOSS]
  - name: types
    summary: Imports, classes, enums and annotations take their names in `google.genai.types`.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.types.*
      - google.generativeai.protos.*
  - name: mocks
    summary: What tests replace becomes a name in the project, so their mocks and assertions stay.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
  - name: no-counterpart
    summary: What the new SDK lacks is held, with advice.
    source: https://ai.google.dev/gemini-api/docs/migrate
    python: true
    covers:
      - google.generativeai.answer.*
      - google.generativeai.client.*
      - google.generativeai.embedding.*
      - google.generativeai.models.*
      - google.generativeai.notebook.*
      - google.generativeai.operations.*
      - google.generativeai.permission.*
      - google.generativeai.responder.*
      - google.generativeai.retriever.*
      - google.generativeai.string_utils.*
      - google.generativeai.utils.*
      - google.generativeai.create_tuned_model
      - google.generativeai.delete_tuned_model
      - google.generativeai.get_tuned_model
      - google.generativeai.list_tuned_models
      - google.generativeai.update_tuned_model
      - google.generativeai.get_operation
      - google.generativeai.list_operations
