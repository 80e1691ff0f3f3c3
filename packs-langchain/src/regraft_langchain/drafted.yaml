# Written by `regraft pack draft`, which replaces it. Put your own rules in pack.yaml.

old:
  distribution: langchain
  modules:
    - langchain
    - langchain_community
    - langchain_core
    - langchain_text_splitters
  versions: <1.7.1
  tested: [0.3.27]

new:
  distribution: langchain
  modules: [langchain]
  releases:
    - version: 1.7.1
      python: <4.0.0,>=3.11.0
      requires: ['langchain-core<2.0.0,>=1.9.4', 'langgraph<1.4.0,>=1.3.2', pydantic>=2.7.4]

coexist: false

provided_by:
  langchain_classic: langchain-classic>=1.1.0
  langchain_community: langchain-community>=0.4.2
  langchain_core: langchain-core>=1.9.8
  langchain_text_splitters: langchain-text-splitters>=1.2.0
  langsmith: langsmith
  pydantic: pydantic

reexports:
  langchain.adapters: []
  langchain.agents.agent_toolkits: []
  langchain.agents.agent_toolkits.ainetwork: []
  langchain.agents.agent_toolkits.ainetwork.toolkit: []
  langchain.agents.agent_toolkits.amadeus: []
  langchain.agents.agent_toolkits.amadeus.toolkit: []
  langchain.agents.agent_toolkits.azure_cognitive_services: []
  langchain.agents.agent_toolkits.clickup: []
  langchain.agents.agent_toolkits.clickup.toolkit: []
  langchain.agents.agent_toolkits.conversational_retrieval: []
  langchain.agents.agent_toolkits.csv: []
  langchain.agents.agent_toolkits.file_management.toolkit: []
  langchain.agents.agent_toolkits.github: []
  langchain.agents.agent_toolkits.gitlab: []
  langchain.agents.agent_toolkits.gitlab.toolkit: []
  langchain.agents.agent_toolkits.gmail: []
  langchain.agents.agent_toolkits.gmail.toolkit: []
  langchain.agents.agent_toolkits.jira: []
  langchain.agents.agent_toolkits.jira.toolkit: []
  langchain.agents.agent_toolkits.json: []
  langchain.agents.agent_toolkits.json.base: []
  langchain.agents.agent_toolkits.json.toolkit: []
  langchain.agents.agent_toolkits.multion: []
  langchain.agents.agent_toolkits.multion.toolkit: []
  langchain.agents.agent_toolkits.nasa: []
  langchain.agents.agent_toolkits.nasa.toolkit: []
  langchain.agents.agent_toolkits.nla: []
  langchain.agents.agent_toolkits.nla.tool: []
  langchain.agents.agent_toolkits.nla.toolkit: []
  langchain.agents.agent_toolkits.office365: []
  langchain.agents.agent_toolkits.office365.toolkit: []
  langchain.agents.agent_toolkits.openapi: []
  langchain.agents.agent_toolkits.openapi.base: []
  langchain.agents.agent_toolkits.pandas: []
  langchain.agents.agent_toolkits.playwright.toolkit: []
  langchain.agents.agent_toolkits.powerbi: []
  langchain.agents.agent_toolkits.powerbi.base: []
  langchain.agents.agent_toolkits.powerbi.chat_base: []
  langchain.agents.agent_toolkits.powerbi.toolkit: []
  langchain.agents.agent_toolkits.python: []
  langchain.agents.agent_toolkits.slack: []
  langchain.agents.agent_toolkits.slack.toolkit: []
  langchain.agents.agent_toolkits.spark: []
  langchain.agents.agent_toolkits.spark_sql: []
  langchain.agents.agent_toolkits.spark_sql.base: []
  langchain.agents.agent_toolkits.spark_sql.toolkit: []
  langchain.agents.agent_toolkits.sql: []
  langchain.agents.agent_toolkits.sql.base: []
  langchain.agents.agent_toolkits.sql.toolkit: []
  langchain.agents.agent_toolkits.steam: []
  langchain.agents.agent_toolkits.steam.toolkit: []
  langchain.agents.agent_toolkits.vectorstore: []
  langchain.agents.agent_toolkits.xorbits: []
  langchain.agents.agent_toolkits.zapier: []
  langchain.agents.agent_toolkits.zapier.toolkit: []
  langchain.agents.chat: []
  langchain.agents.conversational: []
  langchain.agents.conversational_chat: []
  langchain.agents.json_chat: []
  langchain.agents.mrkl: []
  langchain.agents.openai_functions_agent: []
  langchain.agents.openai_functions_multi_agent: []
  langchain.agents.openai_tools: []
  langchain.agents.react: []
  langchain.agents.self_ask_with_search: []
  langchain.agents.self_ask_with_search.prompt: []
  langchain.agents.structured_chat: []
  langchain.agents.tool_calling_agent: []
  langchain.agents.tools: []
  langchain.agents.xml: []
  langchain.callbacks: []
  langchain.callbacks.argilla_callback: []
  langchain.callbacks.arize_callback: []
  langchain.callbacks.arthur_callback: []
  langchain.callbacks.clearml_callback: []
  langchain.callbacks.comet_ml_callback: []
  langchain.callbacks.confident_callback: []
  langchain.callbacks.context_callback: []
  langchain.callbacks.flyte_callback: []
  langchain.callbacks.infino_callback: []
  langchain.callbacks.llmonitor_callback: []
  langchain.callbacks.openai_info: []
  langchain.callbacks.promptlayer_callback: []
  langchain.callbacks.sagemaker_callback: []
  langchain.callbacks.streamlit: []
  langchain.callbacks.tracers: []
  langchain.callbacks.tracers.base: []
  langchain.callbacks.tracers.langchain_v1: []
  langchain.callbacks.tracers.schemas: []
  langchain.callbacks.trubrics_callback: []
  langchain.callbacks.wandb_callback: []
  langchain.callbacks.whylabs_callback: []
  langchain.chains.api.openapi.chain: []
  langchain.chains.api.openapi.requests_chain: []
  langchain.chains.api.openapi.response_chain: []
  langchain.chains.graph_qa.arangodb: []
  langchain.chains.graph_qa.base: []
  langchain.chains.graph_qa.hugegraph: []
  langchain.chains.graph_qa.nebulagraph: []
  langchain.chains.graph_qa.neptune_cypher: []
  langchain.chains.graph_qa.neptune_sparql: []
  langchain.chains.graph_qa.ontotext_graphdb: []
  langchain.chains.graph_qa.sparql: []
  langchain.chains.llm_math.prompt: []
  langchain.chains.llm_requests: []
  langchain.chains.natbot.prompt: []
  langchain.chat_loaders: []
  langchain.chat_loaders.facebook_messenger: []
  langchain.chat_loaders.gmail: []
  langchain.chat_loaders.imessage: []
  langchain.chat_loaders.slack: []
  langchain.chat_loaders.telegram: []
  langchain.chat_loaders.whatsapp: []
  langchain.chat_models.anthropic: []
  langchain.chat_models.anyscale: []
  langchain.chat_models.azure_openai: []
  langchain.chat_models.baichuan: []
  langchain.chat_models.baidu_qianfan_endpoint: []
  langchain.chat_models.bedrock: []
  langchain.chat_models.cohere: []
  langchain.chat_models.databricks: []
  langchain.chat_models.ernie: []
  langchain.chat_models.everlyai: []
  langchain.chat_models.fireworks: []
  langchain.chat_models.gigachat: []
  langchain.chat_models.human: []
  langchain.chat_models.hunyuan: []
  langchain.chat_models.jinachat: []
  langchain.chat_models.konko: []
  langchain.chat_models.litellm: []
  langchain.chat_models.meta: []
  langchain.chat_models.minimax: []
  langchain.chat_models.mlflow: []
  langchain.chat_models.ollama: []
  langchain.chat_models.openai: []
  langchain.chat_models.pai_eas_endpoint: []
  langchain.chat_models.promptlayer_openai: []
  langchain.chat_models.tongyi: []
  langchain.chat_models.vertexai: []
  langchain.chat_models.yandex: []
  langchain.docstore: []
  langchain.docstore.arbitrary_fn: []
  langchain.docstore.in_memory: []
  langchain.docstore.wikipedia: []
  langchain.document_loaders.acreom: []
  langchain.document_loaders.airbyte_json: []
  langchain.document_loaders.airtable: []
  langchain.document_loaders.apify_dataset: []
  langchain.document_loaders.arcgis_loader: []
  langchain.document_loaders.arxiv: []
  langchain.document_loaders.assemblyai: []
  langchain.document_loaders.async_html: []
  langchain.document_loaders.azlyrics: []
  langchain.document_loaders.azure_ai_data: []
  langchain.document_loaders.azure_blob_storage_container: []
  langchain.document_loaders.azure_blob_storage_file: []
  langchain.document_loaders.baiducloud_bos_directory: []
  langchain.document_loaders.baiducloud_bos_file: []
  langchain.document_loaders.base_o365: []
  langchain.document_loaders.bibtex: []
  langchain.document_loaders.bigquery: []
  langchain.document_loaders.bilibili: []
  langchain.document_loaders.blackboard: []
  langchain.document_loaders.blob_loaders: []
  langchain.document_loaders.blob_loaders.file_system: []
  langchain.document_loaders.blob_loaders.youtube_audio: []
  langchain.document_loaders.blockchain: []
  langchain.document_loaders.brave_search: []
  langchain.document_loaders.browserless: []
  langchain.document_loaders.chatgpt: []
  langchain.document_loaders.chromium: []
  langchain.document_loaders.college_confidential: []
  langchain.document_loaders.concurrent: []
  langchain.document_loaders.confluence: []
  langchain.document_loaders.conllu: []
  langchain.document_loaders.couchbase: []
  langchain.document_loaders.cube_semantic: []
  langchain.document_loaders.datadog_logs: []
  langchain.document_loaders.dataframe: []
  langchain.document_loaders.diffbot: []
  langchain.document_loaders.directory: []
  langchain.document_loaders.discord: []
  langchain.document_loaders.docugami: []
  langchain.document_loaders.docusaurus: []
  langchain.document_loaders.dropbox: []
  langchain.document_loaders.duckdb_loader: []
  langchain.document_loaders.epub: []
  langchain.document_loaders.etherscan: []
  langchain.document_loaders.evernote: []
  langchain.document_loaders.excel: []
  langchain.document_loaders.facebook_chat: []
  langchain.document_loaders.fauna: []
  langchain.document_loaders.figma: []
  langchain.document_loaders.gcs_directory: []
  langchain.document_loaders.gcs_file: []
  langchain.document_loaders.generic: []
  langchain.document_loaders.geodataframe: []
  langchain.document_loaders.git: []
  langchain.document_loaders.gitbook: []
  langchain.document_loaders.github: []
  langchain.document_loaders.google_speech_to_text: []
  langchain.document_loaders.googledrive: []
  langchain.document_loaders.gutenberg: []
  langchain.document_loaders.hn: []
  langchain.document_loaders.html: []
  langchain.document_loaders.html_bs: []
  langchain.document_loaders.hugging_face_dataset: []
  langchain.document_loaders.ifixit: []
  langchain.document_loaders.image: []
  langchain.document_loaders.image_captions: []
  langchain.document_loaders.imsdb: []
  langchain.document_loaders.iugu: []
  langchain.document_loaders.joplin: []
  langchain.document_loaders.json_loader: []
  langchain.document_loaders.lakefs: []
  langchain.document_loaders.larksuite: []
  langchain.document_loaders.markdown: []
  langchain.document_loaders.mastodon: []
  langchain.document_loaders.max_compute: []
  langchain.document_loaders.mediawikidump: []
  langchain.document_loaders.merge: []
  langchain.document_loaders.mhtml: []
  langchain.document_loaders.modern_treasury: []
  langchain.document_loaders.mongodb: []
  langchain.document_loaders.news: []
  langchain.document_loaders.notebook: []
  langchain.document_loaders.notion: []
  langchain.document_loaders.notiondb: []
  langchain.document_loaders.nuclia: []
  langchain.document_loaders.obs_directory: []
  langchain.document_loaders.obs_file: []
  langchain.document_loaders.obsidian: []
  langchain.document_loaders.odt: []
  langchain.document_loaders.onedrive: []
  langchain.document_loaders.onedrive_file: []
  langchain.document_loaders.onenote: []
  langchain.document_loaders.open_city_data: []
  langchain.document_loaders.org_mode: []
  langchain.document_loaders.parsers: []
  langchain.document_loaders.parsers.generic: []
  langchain.document_loaders.parsers.html.bs4: []
  langchain.document_loaders.parsers.language.cobol: []
  langchain.document_loaders.parsers.language.code_segmenter: []
  langchain.document_loaders.parsers.language.javascript: []
  langchain.document_loaders.parsers.language.language_parser: []
  langchain.document_loaders.parsers.language.python: []
  langchain.document_loaders.parsers.msword: []
  langchain.document_loaders.parsers.registry: []
  langchain.document_loaders.parsers.txt: []
  langchain.document_loaders.polars_dataframe: []
  langchain.document_loaders.powerpoint: []
  langchain.document_loaders.psychic: []
  langchain.document_loaders.pubmed: []
  langchain.document_loaders.pyspark_dataframe: []
  langchain.document_loaders.python: []
  langchain.document_loaders.quip: []
  langchain.document_loaders.readthedocs: []
  langchain.document_loaders.recursive_url_loader: []
  langchain.document_loaders.reddit: []
  langchain.document_loaders.roam: []
  langchain.document_loaders.rocksetdb: []
  langchain.document_loaders.rspace: []
  langchain.document_loaders.rss: []
  langchain.document_loaders.rst: []
  langchain.document_loaders.rtf: []
  langchain.document_loaders.s3_directory: []
  langchain.document_loaders.s3_file: []
  langchain.document_loaders.sharepoint: []
  langchain.document_loaders.sitemap: []
  langchain.document_loaders.slack_directory: []
  langchain.document_loaders.snowflake_loader: []
  langchain.document_loaders.spreedly: []
  langchain.document_loaders.srt: []
  langchain.document_loaders.stripe: []
  langchain.document_loaders.telegram: []
  langchain.document_loaders.tencent_cos_directory: []
  langchain.document_loaders.tencent_cos_file: []
  langchain.document_loaders.tensorflow_datasets: []
  langchain.document_loaders.text: []
  langchain.document_loaders.tomarkdown: []
  langchain.document_loaders.toml: []
  langchain.document_loaders.trello: []
  langchain.document_loaders.tsv: []
  langchain.document_loaders.twitter: []
  langchain.document_loaders.unstructured: []
  langchain.document_loaders.url: []
  langchain.document_loaders.url_playwright: []
  langchain.document_loaders.url_selenium: []
  langchain.document_loaders.weather: []
  langchain.document_loaders.web_base: []
  langchain.document_loaders.whatsapp_chat: []
  langchain.document_loaders.wikipedia: []
  langchain.document_loaders.xml: []
  langchain.document_loaders.xorbits: []
  langchain.document_transformers.beautiful_soup_transformer: []
  langchain.document_transformers.doctran_text_extract: []
  langchain.document_transformers.doctran_text_qa: []
  langchain.document_transformers.doctran_text_translate: []
  langchain.document_transformers.google_translate: []
  langchain.document_transformers.html2text: []
  langchain.document_transformers.long_context_reorder: []
  langchain.document_transformers.nuclia_text_transform: []
  langchain.document_transformers.openai_functions: []
  langchain.embeddings.awa: []
  langchain.embeddings.azure_openai: []
  langchain.embeddings.baidu_qianfan_endpoint: []
  langchain.embeddings.bedrock: []
  langchain.embeddings.bookend: []
  langchain.embeddings.clarifai: []
  langchain.embeddings.cloudflare_workersai: []
  langchain.embeddings.cohere: []
  langchain.embeddings.dashscope: []
  langchain.embeddings.databricks: []
  langchain.embeddings.deepinfra: []
  langchain.embeddings.edenai: []
  langchain.embeddings.elasticsearch: []
  langchain.embeddings.embaas: []
  langchain.embeddings.ernie: []
  langchain.embeddings.fastembed: []
  langchain.embeddings.google_palm: []
  langchain.embeddings.gpt4all: []
  langchain.embeddings.gradient_ai: []
  langchain.embeddings.huggingface_hub: []
  langchain.embeddings.infinity: []
  langchain.embeddings.javelin_ai_gateway: []
  langchain.embeddings.jina: []
  langchain.embeddings.johnsnowlabs: []
  langchain.embeddings.llamacpp: []
  langchain.embeddings.llm_rails: []
  langchain.embeddings.localai: []
  langchain.embeddings.minimax: []
  langchain.embeddings.mlflow: []
  langchain.embeddings.mlflow_gateway: []
  langchain.embeddings.modelscope_hub: []
  langchain.embeddings.mosaicml: []
  langchain.embeddings.nlpcloud: []
  langchain.embeddings.octoai_embeddings: []
  langchain.embeddings.ollama: []
  langchain.embeddings.openai: []
  langchain.embeddings.sagemaker_endpoint: []
  langchain.embeddings.self_hosted: []
  langchain.embeddings.sentence_transformer: []
  langchain.embeddings.spacy_embeddings: []
  langchain.embeddings.tensorflow_hub: []
  langchain.embeddings.vertexai: []
  langchain.embeddings.voyageai: []
  langchain.embeddings.xinference: []
  langchain.graphs.arangodb_graph: []
  langchain.graphs.falkordb_graph: []
  langchain.graphs.graph_store: []
  langchain.graphs.hugegraph: []
  langchain.graphs.kuzu_graph: []
  langchain.graphs.memgraph_graph: []
  langchain.graphs.nebula_graph: []
  langchain.graphs.neo4j_graph: []
  langchain.graphs.neptune_graph: []
  langchain.graphs.rdf_graph: []
  langchain.indexes: []
  langchain.indexes.graph: []
  langchain.indexes.prompts.entity_extraction: []
  langchain.indexes.prompts.entity_summarization: []
  langchain.llms.ai21: []
  langchain.llms.aleph_alpha: []
  langchain.llms.amazon_api_gateway: []
  langchain.llms.anthropic: []
  langchain.llms.anyscale: []
  langchain.llms.arcee: []
  langchain.llms.aviary: []
  langchain.llms.baidu_qianfan_endpoint: []
  langchain.llms.bananadev: []
  langchain.llms.baseten: []
  langchain.llms.beam: []
  langchain.llms.bedrock: []
  langchain.llms.bittensor: []
  langchain.llms.cerebriumai: []
  langchain.llms.chatglm: []
  langchain.llms.clarifai: []
  langchain.llms.cloudflare_workersai: []
  langchain.llms.cohere: []
  langchain.llms.ctransformers: []
  langchain.llms.ctranslate2: []
  langchain.llms.databricks: []
  langchain.llms.deepinfra: []
  langchain.llms.deepsparse: []
  langchain.llms.edenai: []
  langchain.llms.fireworks: []
  langchain.llms.forefrontai: []
  langchain.llms.gigachat: []
  langchain.llms.google_palm: []
  langchain.llms.gooseai: []
  langchain.llms.gpt4all: []
  langchain.llms.gradient_ai: []
  langchain.llms.huggingface_endpoint: []
  langchain.llms.huggingface_hub: []
  langchain.llms.huggingface_pipeline: []
  langchain.llms.huggingface_text_gen_inference: []
  langchain.llms.human: []
  langchain.llms.javelin_ai_gateway: []
  langchain.llms.koboldai: []
  langchain.llms.llamacpp: []
  langchain.llms.manifest: []
  langchain.llms.minimax: []
  langchain.llms.mlflow: []
  langchain.llms.mlflow_ai_gateway: []
  langchain.llms.modal: []
  langchain.llms.mosaicml: []
  langchain.llms.nlpcloud: []
  langchain.llms.octoai_endpoint: []
  langchain.llms.ollama: []
  langchain.llms.opaqueprompts: []
  langchain.llms.openllm: []
  langchain.llms.openlm: []
  langchain.llms.pai_eas_endpoint: []
  langchain.llms.petals: []
  langchain.llms.pipelineai: []
  langchain.llms.predibase: []
  langchain.llms.predictionguard: []
  langchain.llms.replicate: []
  langchain.llms.rwkv: []
  langchain.llms.sagemaker_endpoint: []
  langchain.llms.self_hosted: []
  langchain.llms.self_hosted_hugging_face: []
  langchain.llms.stochasticai: []
  langchain.llms.symblai_nebula: []
  langchain.llms.textgen: []
  langchain.llms.titan_takeoff: []
  langchain.llms.titan_takeoff_pro: []
  langchain.llms.together: []
  langchain.llms.tongyi: []
  langchain.llms.utils: []
  langchain.llms.volcengine_maas: []
  langchain.llms.watsonxllm: []
  langchain.llms.writer: []
  langchain.llms.xinference: []
  langchain.llms.yandex: []
  langchain.memory: []
  langchain.memory.chat_message_histories.astradb: []
  langchain.memory.chat_message_histories.cassandra: []
  langchain.memory.chat_message_histories.cosmos_db: []
  langchain.memory.chat_message_histories.dynamodb: []
  langchain.memory.chat_message_histories.elasticsearch: []
  langchain.memory.chat_message_histories.file: []
  langchain.memory.chat_message_histories.firestore: []
  langchain.memory.chat_message_histories.in_memory: []
  langchain.memory.chat_message_histories.momento: []
  langchain.memory.chat_message_histories.mongodb: []
  langchain.memory.chat_message_histories.neo4j: []
  langchain.memory.chat_message_histories.postgres: []
  langchain.memory.chat_message_histories.redis: []
  langchain.memory.chat_message_histories.rocksetdb: []
  langchain.memory.chat_message_histories.singlestoredb: []
  langchain.memory.chat_message_histories.sql: []
  langchain.memory.chat_message_histories.streamlit: []
  langchain.memory.chat_message_histories.upstash_redis: []
  langchain.memory.chat_message_histories.xata: []
  langchain.memory.chat_message_histories.zep: []
  langchain.memory.kg: []
  langchain.memory.motorhead_memory: []
  langchain.memory.zep_memory: []
  langchain.output_parsers.rail_parser: []
  langchain.prompts.example_selector: []
  langchain.prompts.pipeline: []
  langchain.prompts.prompt: []
  langchain.pydantic_v1.dataclasses: []
  langchain.pydantic_v1.main: []
  langchain.python: []
  langchain.retrievers.arcee: []
  langchain.retrievers.arxiv: []
  langchain.retrievers.bedrock: []
  langchain.retrievers.bm25: []
  langchain.retrievers.chaindesk: []
  langchain.retrievers.chatgpt_plugin_retriever: []
  langchain.retrievers.cohere_rag_retriever: []
  langchain.retrievers.databerry: []
  langchain.retrievers.docarray: []
  langchain.retrievers.document_compressors.flashrank_rerank: []
  langchain.retrievers.elastic_search_bm25: []
  langchain.retrievers.embedchain: []
  langchain.retrievers.google_cloud_documentai_warehouse: []
  langchain.retrievers.kay: []
  langchain.retrievers.knn: []
  langchain.retrievers.metal: []
  langchain.retrievers.milvus: []
  langchain.retrievers.outline: []
  langchain.retrievers.pinecone_hybrid_search: []
  langchain.retrievers.pubmed: []
  langchain.retrievers.pupmed: []
  langchain.retrievers.remote_retriever: []
  langchain.retrievers.self_query: []
  langchain.retrievers.self_query.astradb: []
  langchain.retrievers.self_query.chroma: []
  langchain.retrievers.self_query.dashvector: []
  langchain.retrievers.self_query.databricks_vector_search: []
  langchain.retrievers.self_query.dingo: []
  langchain.retrievers.self_query.elasticsearch: []
  langchain.retrievers.self_query.mongodb_atlas: []
  langchain.retrievers.self_query.myscale: []
  langchain.retrievers.self_query.opensearch: []
  langchain.retrievers.self_query.pgvector: []
  langchain.retrievers.self_query.pinecone: []
  langchain.retrievers.self_query.qdrant: []
  langchain.retrievers.self_query.redis: []
  langchain.retrievers.self_query.supabase: []
  langchain.retrievers.self_query.tencentvectordb: []
  langchain.retrievers.self_query.timescalevector: []
  langchain.retrievers.self_query.weaviate: []
  langchain.retrievers.svm: []
  langchain.retrievers.tavily_search_api: []
  langchain.retrievers.tfidf: []
  langchain.retrievers.vespa_retriever: []
  langchain.retrievers.weaviate_hybrid_search: []
  langchain.retrievers.wikipedia: []
  langchain.retrievers.you: []
  langchain.retrievers.zep: []
  langchain.retrievers.zilliz: []
  langchain.runnables: []
  langchain.schema: []
  langchain.schema.callbacks: []
  langchain.schema.callbacks.tracers: []
  langchain.schema.callbacks.tracers.base: []
  langchain.schema.callbacks.tracers.langchain_v1: []
  langchain.schema.callbacks.tracers.schemas: []
  langchain.schema.runnable: []
  langchain.schema.runnable.retry: []
  langchain.serpapi: []
  langchain.smith.evaluation.utils: []
  langchain.sql_database: []
  langchain.storage: []
  langchain.storage.redis: []
  langchain.text_splitter: []
  langchain.tools.ainetwork: []
  langchain.tools.ainetwork.app: []
  langchain.tools.ainetwork.owner: []
  langchain.tools.ainetwork.rule: []
  langchain.tools.ainetwork.transfer: []
  langchain.tools.ainetwork.value: []
  langchain.tools.amadeus: []
  langchain.tools.amadeus.base: []
  langchain.tools.arxiv: []
  langchain.tools.arxiv.tool: []
  langchain.tools.azure_cognitive_services.form_recognizer: []
  langchain.tools.azure_cognitive_services.image_analysis: []
  langchain.tools.azure_cognitive_services.speech2text: []
  langchain.tools.azure_cognitive_services.text2speech: []
  langchain.tools.azure_cognitive_services.text_analytics_health: []
  langchain.tools.bearly: []
  langchain.tools.bearly.tool: []
  langchain.tools.bing_search: []
  langchain.tools.brave_search: []
  langchain.tools.brave_search.tool: []
  langchain.tools.clickup: []
  langchain.tools.clickup.tool: []
  langchain.tools.convert_to_openai: []
  langchain.tools.dataforseo_api_search: []
  langchain.tools.ddg_search.tool: []
  langchain.tools.e2b_data_analysis: []
  langchain.tools.e2b_data_analysis.tool: []
  langchain.tools.edenai.audio_speech_to_text: []
  langchain.tools.edenai.audio_text_to_speech: []
  langchain.tools.edenai.edenai_base_tool: []
  langchain.tools.edenai.image_explicitcontent: []
  langchain.tools.edenai.image_objectdetection: []
  langchain.tools.edenai.ocr_identityparser: []
  langchain.tools.edenai.ocr_invoiceparser: []
  langchain.tools.edenai.text_moderation: []
  langchain.tools.eleven_labs.models: []
  langchain.tools.eleven_labs.text2speech: []
  langchain.tools.file_management.copy: []
  langchain.tools.file_management.delete: []
  langchain.tools.file_management.file_search: []
  langchain.tools.file_management.list_dir: []
  langchain.tools.file_management.move: []
  langchain.tools.file_management.read: []
  langchain.tools.file_management.write: []
  langchain.tools.github: []
  langchain.tools.github.tool: []
  langchain.tools.gitlab: []
  langchain.tools.gitlab.tool: []
  langchain.tools.gmail.base: []
  langchain.tools.gmail.create_draft: []
  langchain.tools.gmail.get_message: []
  langchain.tools.gmail.get_thread: []
  langchain.tools.gmail.search: []
  langchain.tools.gmail.send_message: []
  langchain.tools.golden_query.tool: []
  langchain.tools.google_cloud.texttospeech: []
  langchain.tools.google_finance.tool: []
  langchain.tools.google_jobs.tool: []
  langchain.tools.google_lens.tool: []
  langchain.tools.google_places.tool: []
  langchain.tools.google_scholar.tool: []
  langchain.tools.google_search: []
  langchain.tools.google_search.tool: []
  langchain.tools.google_serper: []
  langchain.tools.google_trends.tool: []
  langchain.tools.graphql: []
  langchain.tools.graphql.tool: []
  langchain.tools.human.tool: []
  langchain.tools.ifttt: []
  langchain.tools.interaction: []
  langchain.tools.interaction.tool: []
  langchain.tools.jira: []
  langchain.tools.jira.tool: []
  langchain.tools.json: []
  langchain.tools.json.tool: []
  langchain.tools.merriam_webster: []
  langchain.tools.merriam_webster.tool: []
  langchain.tools.metaphor_search.tool: []
  langchain.tools.multion: []
  langchain.tools.nasa: []
  langchain.tools.nasa.tool: []
  langchain.tools.office365.base: []
  langchain.tools.office365.create_draft_message: []
  langchain.tools.office365.events_search: []
  langchain.tools.office365.messages_search: []
  langchain.tools.office365.send_event: []
  langchain.tools.office365.send_message: []
  langchain.tools.openapi: []
  langchain.tools.openapi.utils: []
  langchain.tools.openapi.utils.openapi_utils: []
  langchain.tools.openweathermap.tool: []
  langchain.tools.playwright.base: []
  langchain.tools.playwright.click: []
  langchain.tools.playwright.current_page: []
  langchain.tools.playwright.extract_hyperlinks: []
  langchain.tools.playwright.extract_text: []
  langchain.tools.playwright.get_elements: []
  langchain.tools.playwright.navigate: []
  langchain.tools.playwright.navigate_back: []
  langchain.tools.powerbi: []
  langchain.tools.pubmed: []
  langchain.tools.pubmed.tool: []
  langchain.tools.python: []
  langchain.tools.reddit_search: []
  langchain.tools.render: []
  langchain.tools.requests: []
  langchain.tools.scenexplain: []
  langchain.tools.scenexplain.tool: []
  langchain.tools.searchapi: []
  langchain.tools.searx_search: []
  langchain.tools.shell.tool: []
  langchain.tools.slack.base: []
  langchain.tools.slack.get_channel: []
  langchain.tools.slack.get_message: []
  langchain.tools.slack.schedule_message: []
  langchain.tools.slack.send_message: []
  langchain.tools.sleep: []
  langchain.tools.sleep.tool: []
  langchain.tools.spark_sql: []
  langchain.tools.sql_database: []
  langchain.tools.stackexchange: []
  langchain.tools.stackexchange.tool: []
  langchain.tools.steam: []
  langchain.tools.steam.tool: []
  langchain.tools.steamship_image_generation.tool: []
  langchain.tools.tavily_search: []
  langchain.tools.vectorstore: []
  langchain.tools.wikipedia: []
  langchain.tools.wikipedia.tool: []
  langchain.tools.wolfram_alpha.tool: []
  langchain.tools.yahoo_finance_news: []
  langchain.tools.youtube: []
  langchain.tools.youtube.search: []
  langchain.tools.zapier: []
  langchain.utilities.alpha_vantage: []
  langchain.utilities.apify: []
  langchain.utilities.arxiv: []
  langchain.utilities.asyncio: []
  langchain.utilities.awslambda: []
  langchain.utilities.bibtex: []
  langchain.utilities.bing_search: []
  langchain.utilities.brave_search: []
  langchain.utilities.dalle_image_generator: []
  langchain.utilities.dataforseo_api_search: []
  langchain.utilities.duckduckgo_search: []
  langchain.utilities.github: []
  langchain.utilities.gitlab: []
  langchain.utilities.golden_query: []
  langchain.utilities.google_finance: []
  langchain.utilities.google_jobs: []
  langchain.utilities.google_lens: []
  langchain.utilities.google_places_api: []
  langchain.utilities.google_scholar: []
  langchain.utilities.google_search: []
  langchain.utilities.google_serper: []
  langchain.utilities.google_trends: []
  langchain.utilities.graphql: []
  langchain.utilities.jira: []
  langchain.utilities.loading: []
  langchain.utilities.max_compute: []
  langchain.utilities.merriam_webster: []
  langchain.utilities.metaphor_search: []
  langchain.utilities.nasa: []
  langchain.utilities.openapi: []
  langchain.utilities.openweathermap: []
  langchain.utilities.outline: []
  langchain.utilities.portkey: []
  langchain.utilities.powerbi: []
  langchain.utilities.pubmed: []
  langchain.utilities.reddit_search: []
  langchain.utilities.scenexplain: []
  langchain.utilities.searchapi: []
  langchain.utilities.searx_search: []
  langchain.utilities.serpapi: []
  langchain.utilities.spark_sql: []
  langchain.utilities.sql_database: []
  langchain.utilities.stackexchange: []
  langchain.utilities.steam: []
  langchain.utilities.tavily_search: []
  langchain.utilities.tensorflow_datasets: []
  langchain.utilities.twilio: []
  langchain.utilities.wikipedia: []
  langchain.utilities.wolfram_alpha: []
  langchain.utilities.zapier: []
  langchain.utils: []
  langchain.utils.loading: []
  langchain.utils.openai: []
  langchain.utils.openai_functions: []
  langchain.vectorstores.analyticdb: []
  langchain.vectorstores.annoy: []
  langchain.vectorstores.astradb: []
  langchain.vectorstores.atlas: []
  langchain.vectorstores.awadb: []
  langchain.vectorstores.azure_cosmos_db: []
  langchain.vectorstores.azuresearch: []
  langchain.vectorstores.bageldb: []
  langchain.vectorstores.baiducloud_vector_search: []
  langchain.vectorstores.cassandra: []
  langchain.vectorstores.chroma: []
  langchain.vectorstores.clarifai: []
  langchain.vectorstores.dashvector: []
  langchain.vectorstores.databricks_vector_search: []
  langchain.vectorstores.deeplake: []
  langchain.vectorstores.dingo: []
  langchain.vectorstores.docarray: []
  langchain.vectorstores.docarray.base: []
  langchain.vectorstores.docarray.hnsw: []
  langchain.vectorstores.docarray.in_memory: []
  langchain.vectorstores.epsilla: []
  langchain.vectorstores.faiss: []
  langchain.vectorstores.hippo: []
  langchain.vectorstores.hologres: []
  langchain.vectorstores.lancedb: []
  langchain.vectorstores.llm_rails: []
  langchain.vectorstores.marqo: []
  langchain.vectorstores.matching_engine: []
  langchain.vectorstores.meilisearch: []
  langchain.vectorstores.milvus: []
  langchain.vectorstores.momento_vector_index: []
  langchain.vectorstores.mongodb_atlas: []
  langchain.vectorstores.myscale: []
  langchain.vectorstores.neo4j_vector: []
  langchain.vectorstores.nucliadb: []
  langchain.vectorstores.opensearch_vector_search: []
  langchain.vectorstores.pgvecto_rs: []
  langchain.vectorstores.pgvector: []
  langchain.vectorstores.pinecone: []
  langchain.vectorstores.qdrant: []
  langchain.vectorstores.redis: []
  langchain.vectorstores.redis.base: []
  langchain.vectorstores.rocksetdb: []
  langchain.vectorstores.scann: []
  langchain.vectorstores.semadb: []
  langchain.vectorstores.singlestoredb: []
  langchain.vectorstores.sqlitevss: []
  langchain.vectorstores.starrocks: []
  langchain.vectorstores.supabase: []
  langchain.vectorstores.tair: []
  langchain.vectorstores.tencentvectordb: []
  langchain.vectorstores.tigris: []
  langchain.vectorstores.tiledb: []
  langchain.vectorstores.timescalevector: []
  langchain.vectorstores.typesense: []
  langchain.vectorstores.usearch: []
  langchain.vectorstores.vald: []
  langchain.vectorstores.vearch: []
  langchain.vectorstores.vectara: []
  langchain.vectorstores.vespa: []
  langchain.vectorstores.weaviate: []
  langchain.vectorstores.xata: []
  langchain.vectorstores.yellowbrick: []
  langchain.vectorstores.zep: []
  langchain.vectorstores.zilliz: []
  langchain_community.chains.graph_qa.neptune_cypher: []
  langchain_community.chains.graph_qa.neptune_sparql: []
  langchain_community.chat_loaders.gmail: []
  langchain_community.chat_message_histories.astradb: []
  langchain_community.chat_message_histories.mongodb: []
  langchain_community.chat_message_histories.neo4j: []
  langchain_community.chat_models.anthropic: []
  langchain_community.chat_models.azure_openai: []
  langchain_community.chat_models.bedrock: []
  langchain_community.chat_models.cloudflare_workersai: []
  langchain_community.chat_models.cohere: []
  langchain_community.chat_models.databricks: []
  langchain_community.chat_models.fireworks: []
  langchain_community.chat_models.gigachat: []
  langchain_community.chat_models.huggingface: []
  langchain_community.chat_models.litellm: []
  langchain_community.chat_models.litellm_router: []
  langchain_community.chat_models.ollama: []
  langchain_community.chat_models.perplexity: []
  langchain_community.chat_models.sambanova: []
  langchain_community.chat_models.solar: []
  langchain_community.chat_models.vertexai: []
  langchain_community.llms.baseten: []
  langchain_community.retrievers.qdrant_sparse_vector_retriever: []
  langchain_community.tools.google_places: []
  langchain_community.tools.google_places.tool: []
  langchain_community.tools.google_search: []
  langchain_community.tools.google_search.tool: []
  langchain_community.utilities.google_places_api: []
  langchain_community.utilities.oracleai: []
  langchain_community.vectorstores.databricks_vector_search: []
  langchain_community.vectorstores.deeplake: []
  langchain_community.vectorstores.hanavector: []
  langchain_community.vectorstores.matching_engine: []
  langchain_community.vectorstores.mongodb_atlas: []
  langchain_community.vectorstores.neo4j_vector: []
  langchain_community.vectorstores.oraclevs: []
  langchain_community.vectorstores.pinecone: []
  langchain_community.vectorstores.qdrant: []
  langchain_community.vectorstores.tigris: []
  langchain_community.vectorstores.vdms: []
  langchain_community.vectorstores.weaviate: []
  langchain_core.beta: []
  langchain_core.beta.runnables: []
  langchain_core.beta.runnables.context: []
  langchain_core.messages.content_blocks: []
  langchain_core.prompts.pipeline: []
  langchain_core.pydantic_v1.dataclasses: []
  langchain_core.pydantic_v1.main: []
  langchain_core.tracers.langchain_v1: []
  langchain_core.utils.loading: []

kinds:
  PromptTemplate:
    traced:
      - langchain.Prompt
      - langchain.PromptTemplate
      - langchain.agents.react.textworld_prompt.PromptTemplate
      - langchain.agents.react.wiki_prompt.PromptTemplate
      - langchain.agents.self_ask_with_search.prompt.PromptTemplate
      - langchain.chains.api.prompt.PromptTemplate
      - langchain.chains.chat_vector_db.prompts.PromptTemplate
      - langchain.chains.constitutional_ai.prompts.PromptTemplate
      - langchain.chains.conversation.prompt.PromptTemplate
      - langchain.chains.conversational_retrieval.prompts.PromptTemplate
      - langchain.chains.elasticsearch_database.prompts.PromptTemplate
      - langchain.chains.hyde.prompts.PromptTemplate
      - langchain.chains.llm_checker.prompt.PromptTemplate
      - langchain.chains.llm_math.prompt.PromptTemplate
      - langchain.chains.natbot.prompt.PromptTemplate
      - langchain.chains.qa_generation.prompt.PromptTemplate
      - langchain.chains.qa_with_sources.map_reduce_prompt.PromptTemplate
      - langchain.chains.qa_with_sources.refine_prompts.PromptTemplate
      - langchain.chains.qa_with_sources.stuff_prompt.PromptTemplate
      - langchain.chains.query_constructor.prompt.PromptTemplate
      - langchain.chains.question_answering.map_reduce_prompt.PromptTemplate
      - langchain.chains.question_answering.map_rerank_prompt.PromptTemplate
      - langchain.chains.question_answering.refine_prompts.PromptTemplate
      - langchain.chains.question_answering.stuff_prompt.PromptTemplate
      - langchain.chains.retrieval_qa.prompt.PromptTemplate
      - langchain.chains.sql_database.prompt.PromptTemplate
      - langchain.chains.summarize.map_reduce_prompt.PromptTemplate
      - langchain.chains.summarize.refine_prompts.PromptTemplate
      - langchain.chains.summarize.stuff_prompt.PromptTemplate
      - langchain.evaluation.criteria.prompt.PromptTemplate
      - langchain.evaluation.qa.eval_prompt.PromptTemplate
      - langchain.evaluation.qa.generate_prompt.PromptTemplate
      - langchain.indexes.prompts.entity_extraction.PromptTemplate
      - langchain.indexes.prompts.entity_summarization.PromptTemplate
      - langchain.indexes.prompts.knowledge_triplet_extraction.PromptTemplate
      - langchain.memory.prompt.PromptTemplate
      - langchain.output_parsers.prompts.PromptTemplate
      - langchain.prompts.Prompt
      - langchain.prompts.PromptTemplate
      - langchain.prompts.prompt.Prompt
      - langchain.prompts.prompt.PromptTemplate
      - langchain_community.agent_toolkits.openapi.planner_prompt.PromptTemplate
      - langchain_community.chains.graph_qa.prompts.PromptTemplate
      - langchain_core.prompts.PromptTemplate
      - langchain_core.prompts.prompt.PromptTemplate
  SQLDatabase:
    traced:
      - langchain.SQLDatabase
      - langchain.sql_database.SQLDatabase
      - langchain.utilities.SQLDatabase
      - langchain.utilities.sql_database.SQLDatabase
      - langchain_community.utilities.SQLDatabase
      - langchain_community.utilities.sql_database.SQLDatabase
  VectorDBQAWithSourcesChain:
    traced: [langchain.VectorDBQAWithSourcesChain, langchain.chains.VectorDBQAWithSourcesChain, langchain.chains.qa_with_sources.vector_db.VectorDBQAWithSourcesChain]
  ZapierToolkit:
    traced:
      - langchain.agents.agent_toolkits.ZapierToolkit
      - langchain.agents.agent_toolkits.zapier.toolkit.ZapierToolkit
      - langchain_community.agent_toolkits.ZapierToolkit
      - langchain_community.agent_toolkits.zapier.toolkit.ZapierToolkit
  OpenAIAssistantRunnable:
    traced: [langchain.agents.openai_assistant.OpenAIAssistantRunnable, langchain.agents.openai_assistant.base.OpenAIAssistantRunnable]
  ChatVectorDBChain:
    traced: [langchain.chains.ChatVectorDBChain, langchain.chains.conversational_retrieval.base.ChatVectorDBChain]
  CombinedMemory:
    traced: [langchain.chains.conversation.memory.CombinedMemory, langchain.memory.CombinedMemory, langchain.memory.combined.CombinedMemory]
  ElasticsearchDatabaseChain:
    traced: [langchain.chains.elasticsearch_database.ElasticsearchDatabaseChain, langchain.chains.elasticsearch_database.base.ElasticsearchDatabaseChain]
  HypotheticalDocumentEmbedder:
    traced: [langchain.embeddings.HypotheticalDocumentEmbedder]
  SQLChatMessageHistory:
    traced:
      - langchain.memory.SQLChatMessageHistory
      - langchain.memory.chat_message_histories.SQLChatMessageHistory
      - langchain.memory.chat_message_histories.sql.SQLChatMessageHistory
      - langchain_community.chat_message_histories.SQLChatMessageHistory
      - langchain_community.chat_message_histories.sql.SQLChatMessageHistory
  PandasDataFrameOutputParser:
    traced: [langchain.output_parsers.PandasDataFrameOutputParser, langchain.output_parsers.pandas_dataframe.PandasDataFrameOutputParser]
  EnsembleRetriever:
    traced: [langchain.retrievers.EnsembleRetriever, langchain.retrievers.ensemble.EnsembleRetriever]
  HTMLHeaderTextSplitter:
    traced: [langchain.text_splitter.HTMLHeaderTextSplitter, langchain_text_splitters.HTMLHeaderTextSplitter, langchain_text_splitters.html.HTMLHeaderTextSplitter]
  Chroma:
    traced:
      - langchain.vectorstores.Chroma
      - langchain.vectorstores.chroma.Chroma
      - langchain_community.vectorstores.Chroma
      - langchain_community.vectorstores.chroma.Chroma
  DeepLake:
    traced:
      - langchain.vectorstores.DeepLake
      - langchain.vectorstores.deeplake.DeepLake
      - langchain_community.vectorstores.DeepLake
      - langchain_community.vectorstores.deeplake.DeepLake
  MatchingEngine:
    traced:
      - langchain.vectorstores.MatchingEngine
      - langchain.vectorstores.matching_engine.MatchingEngine
      - langchain_community.vectorstores.MatchingEngine
      - langchain_community.vectorstores.matching_engine.MatchingEngine
  OpenSearchVectorSearch:
    traced:
      - langchain.vectorstores.OpenSearchVectorSearch
      - langchain.vectorstores.opensearch_vector_search.OpenSearchVectorSearch
      - langchain_community.cache.OpenSearchVectorStore
      - langchain_community.vectorstores.OpenSearchVectorSearch
      - langchain_community.vectorstores.opensearch_vector_search.OpenSearchVectorSearch
  Redis:
    traced:
      - langchain.vectorstores.Redis
      - langchain.vectorstores.redis.Redis
      - langchain.vectorstores.redis.base.Redis
      - langchain_community.cache.RedisVectorstore
      - langchain_community.vectorstores.Redis
      - langchain_community.vectorstores.redis.Redis
      - langchain_community.vectorstores.redis.base.Redis
  Weaviate:
    traced:
      - langchain.vectorstores.Weaviate
      - langchain.vectorstores.weaviate.Weaviate
      - langchain_community.vectorstores.Weaviate
      - langchain_community.vectorstores.weaviate.Weaviate
  PGVecto_rs:
    traced: [langchain.vectorstores.pgvecto_rs.PGVecto_rs, langchain_community.vectorstores.pgvecto_rs.PGVecto_rs]
  ChatClovaX:
    traced: [langchain_community.chat_models.ChatClovaX, langchain_community.chat_models.naver.ChatClovaX]
  HypotheticalDocumentEmbedder_2:
    traced: [langchain_community.embeddings.HypotheticalDocumentEmbedder]
  InMemoryVectorStore:
    traced:
      - langchain_community.vectorstores.InMemoryVectorStore
      - langchain_community.vectorstores.inmemory.InMemoryVectorStore
      - langchain_core.vectorstores.InMemoryVectorStore
      - langchain_core.vectorstores.in_memory.InMemoryVectorStore
  ImagePromptTemplate:
    traced: [langchain_core.prompts.image.ImagePromptTemplate]
  ExperimentalMarkdownSyntaxTextSplitter:
    traced: [langchain_text_splitters.ExperimentalMarkdownSyntaxTextSplitter, langchain_text_splitters.markdown.ExperimentalMarkdownSyntaxTextSplitter]
  OpenAIMultiFunctionsAgent_and_others:
    traced:
      - langchain.agents.OpenAIMultiFunctionsAgent
      - langchain.agents.openai_functions_multi_agent.base.OpenAIMultiFunctionsAgent
      - langchain.agents.types.OpenAIMultiFunctionsAgent
      - langchain.chains.LLMRouterChain
      - langchain.chains.router.LLMRouterChain
      - langchain.chains.router.llm_router.LLMRouterChain
  GraphCypherQAChain_and_others:
    traced:
      - langchain.chains.GraphCypherQAChain
      - langchain.chains.graph_qa.cypher.GraphCypherQAChain
      - langchain_community.chains.graph_qa.cypher.GraphCypherQAChain
      - langchain_community.chains.graph_qa.memgraph.MemgraphQAChain
  BaseStringMessagePromptTemplate_and_others:
    traced:
      - langchain.prompts.ChatMessagePromptTemplate
      - langchain.prompts.chat.ChatMessagePromptTemplate
      - langchain_core.prompts.ChatMessagePromptTemplate
      - langchain_core.prompts.chat.ChatMessagePromptTemplate
      - langchain.prompts.chat.BaseStringMessagePromptTemplate
      - langchain_core.prompts.chat.BaseStringMessagePromptTemplate
  MultiVectorRetriever_and_others:
    traced:
      - langchain.retrievers.MultiVectorRetriever
      - langchain.retrievers.multi_vector.MultiVectorRetriever
      - langchain.retrievers.ParentDocumentRetriever
      - langchain.retrievers.parent_document_retriever.ParentDocumentRetriever
  DeepLake_and_others:
    traced:
      - langchain.vectorstores.DeepLake
      - langchain.vectorstores.deeplake.DeepLake
      - langchain_community.vectorstores.DeepLake
      - langchain_community.vectorstores.deeplake.DeepLake
      - langchain.vectorstores.Weaviate
      - langchain.vectorstores.weaviate.Weaviate
      - langchain_community.vectorstores.Weaviate
      - langchain_community.vectorstores.weaviate.Weaviate
  ChatPromptTemplate_and_others:
    traced:
      - langchain.agents.schema.AgentScratchPadChatPromptTemplate
      - langchain.chains.qa_generation.prompt.ChatPromptTemplate
      - langchain.chains.question_answering.map_reduce_prompt.ChatPromptTemplate
      - langchain.chains.question_answering.refine_prompts.ChatPromptTemplate
      - langchain.chains.question_answering.stuff_prompt.ChatPromptTemplate
      - langchain.evaluation.agents.trajectory_eval_prompt.ChatPromptTemplate
      - langchain.evaluation.comparison.prompt.ChatPromptTemplate
      - langchain.evaluation.scoring.prompt.ChatPromptTemplate
      - langchain.prompts.ChatPromptTemplate
      - langchain.prompts.chat.ChatPromptTemplate
      - langchain_core.prompts.ChatPromptTemplate
      - langchain_core.prompts.chat.ChatPromptTemplate
      - langchain_core.prompts.structured.StructuredPrompt
  InMemoryBaseStore_and_others:
    traced:
      - langchain.storage.InMemoryByteStore
      - langchain.storage.in_memory.InMemoryByteStore
      - langchain_core.stores.InMemoryByteStore
      - langchain.storage.InMemoryStore
      - langchain.storage.in_memory.InMemoryStore
      - langchain_core.stores.InMemoryStore
      - langchain.storage.in_memory.InMemoryBaseStore
      - langchain_core.stores.InMemoryBaseStore
  LocalFileStore_and_others:
    traced:
      - langchain.storage.InMemoryByteStore
      - langchain.storage.in_memory.InMemoryByteStore
      - langchain_core.stores.InMemoryByteStore
      - langchain.storage.InMemoryStore
      - langchain.storage.in_memory.InMemoryStore
      - langchain_core.stores.InMemoryStore
      - langchain.storage.LocalFileStore
      - langchain.storage.file_system.LocalFileStore
      - langchain.storage.in_memory.InMemoryBaseStore
      - langchain_core.stores.InMemoryBaseStore
  WebBaseLoader_and_others:
    traced:
      - langchain.document_loaders.AZLyricsLoader
      - langchain.document_loaders.azlyrics.AZLyricsLoader
      - langchain_community.document_loaders.AZLyricsLoader
      - langchain_community.document_loaders.azlyrics.AZLyricsLoader
      - langchain.document_loaders.BlackboardLoader
      - langchain.document_loaders.blackboard.BlackboardLoader
      - langchain_community.document_loaders.BlackboardLoader
      - langchain_community.document_loaders.blackboard.BlackboardLoader
      - langchain.document_loaders.CollegeConfidentialLoader
      - langchain.document_loaders.college_confidential.CollegeConfidentialLoader
      - langchain_community.document_loaders.CollegeConfidentialLoader
      - langchain_community.document_loaders.college_confidential.CollegeConfidentialLoader
      - langchain.document_loaders.DocusaurusLoader
      - langchain.document_loaders.docusaurus.DocusaurusLoader
      - langchain_community.document_loaders.DocusaurusLoader
      - langchain_community.document_loaders.docusaurus.DocusaurusLoader
      - langchain.document_loaders.HNLoader
      - langchain.document_loaders.hn.HNLoader
      - langchain_community.document_loaders.HNLoader
      - langchain_community.document_loaders.hn.HNLoader
      - langchain.document_loaders.IMSDbLoader
      - langchain.document_loaders.imsdb.IMSDbLoader
      - langchain_community.document_loaders.IMSDbLoader
      - langchain_community.document_loaders.imsdb.IMSDbLoader
      - langchain.document_loaders.SitemapLoader
      - langchain.document_loaders.sitemap.SitemapLoader
      - langchain_community.document_loaders.SitemapLoader
      - langchain_community.document_loaders.sitemap.SitemapLoader
      - langchain.document_loaders.WebBaseLoader
      - langchain.document_loaders.web_base.WebBaseLoader
      - langchain_community.document_loaders.WebBaseLoader
      - langchain_community.document_loaders.web_base.WebBaseLoader
  BasePromptTemplate_and_others:
    traced:
      - langchain.BasePromptTemplate
      - langchain.prompts.BasePromptTemplate
      - langchain.prompts.base.BasePromptTemplate
      - langchain.schema.BasePromptTemplate
      - langchain.schema.prompt_template.BasePromptTemplate
      - langchain_core.prompts.BasePromptTemplate
      - langchain_core.prompts.base.BasePromptTemplate
      - langchain.FewShotPromptTemplate
      - langchain.chains.constitutional_ai.prompts.FewShotPromptTemplate
      - langchain.prompts.FewShotPromptTemplate
      - langchain.prompts.few_shot.FewShotPromptTemplate
      - langchain_core.prompts.FewShotPromptTemplate
      - langchain_core.prompts.few_shot.FewShotPromptTemplate
      - langchain.Prompt
      - langchain.PromptTemplate
      - langchain.agents.react.textworld_prompt.PromptTemplate
      - langchain.agents.react.wiki_prompt.PromptTemplate
      - langchain.agents.self_ask_with_search.prompt.PromptTemplate
      - langchain.chains.api.prompt.PromptTemplate
      - langchain.chains.chat_vector_db.prompts.PromptTemplate
      - langchain.chains.constitutional_ai.prompts.PromptTemplate
      - langchain.chains.conversation.prompt.PromptTemplate
      - langchain.chains.conversational_retrieval.prompts.PromptTemplate
      - langchain.chains.elasticsearch_database.prompts.PromptTemplate
      - langchain.chains.hyde.prompts.PromptTemplate
      - langchain.chains.llm_checker.prompt.PromptTemplate
      - langchain.chains.llm_math.prompt.PromptTemplate
      - langchain.chains.natbot.prompt.PromptTemplate
      - langchain.chains.qa_generation.prompt.PromptTemplate
      - langchain.chains.qa_with_sources.map_reduce_prompt.PromptTemplate
      - langchain.chains.qa_with_sources.refine_prompts.PromptTemplate
      - langchain.chains.qa_with_sources.stuff_prompt.PromptTemplate
      - langchain.chains.query_constructor.prompt.PromptTemplate
      - langchain.chains.question_answering.map_reduce_prompt.PromptTemplate
      - langchain.chains.question_answering.map_rerank_prompt.PromptTemplate
      - langchain.chains.question_answering.refine_prompts.PromptTemplate
      - langchain.chains.question_answering.stuff_prompt.PromptTemplate
      - langchain.chains.retrieval_qa.prompt.PromptTemplate
      - langchain.chains.sql_database.prompt.PromptTemplate
      - langchain.chains.summarize.map_reduce_prompt.PromptTemplate
      - langchain.chains.summarize.refine_prompts.PromptTemplate
      - langchain.chains.summarize.stuff_prompt.PromptTemplate
      - langchain.evaluation.criteria.prompt.PromptTemplate
      - langchain.evaluation.qa.eval_prompt.PromptTemplate
      - langchain.evaluation.qa.generate_prompt.PromptTemplate
      - langchain.indexes.prompts.entity_extraction.PromptTemplate
      - langchain.indexes.prompts.entity_summarization.PromptTemplate
      - langchain.indexes.prompts.knowledge_triplet_extraction.PromptTemplate
      - langchain.memory.prompt.PromptTemplate
      - langchain.output_parsers.prompts.PromptTemplate
      - langchain.prompts.Prompt
      - langchain.prompts.PromptTemplate
      - langchain.prompts.prompt.Prompt
      - langchain.prompts.prompt.PromptTemplate
      - langchain_community.agent_toolkits.openapi.planner_prompt.PromptTemplate
      - langchain_community.chains.graph_qa.prompts.PromptTemplate
      - langchain_core.prompts.PromptTemplate
      - langchain_core.prompts.prompt.PromptTemplate
      - langchain.agents.schema.AgentScratchPadChatPromptTemplate
      - langchain.chains.qa_generation.prompt.ChatPromptTemplate
      - langchain.chains.question_answering.map_reduce_prompt.ChatPromptTemplate
      - langchain.chains.question_answering.refine_prompts.ChatPromptTemplate
      - langchain.chains.question_answering.stuff_prompt.ChatPromptTemplate
      - langchain.evaluation.agents.trajectory_eval_prompt.ChatPromptTemplate
      - langchain.evaluation.comparison.prompt.ChatPromptTemplate
      - langchain.evaluation.scoring.prompt.ChatPromptTemplate
      - langchain.prompts.ChatPromptTemplate
      - langchain.prompts.chat.ChatPromptTemplate
      - langchain_core.prompts.ChatPromptTemplate
      - langchain_core.prompts.chat.ChatPromptTemplate
      - langchain.prompts.BaseChatPromptTemplate
      - langchain.prompts.chat.BaseChatPromptTemplate
      - langchain_core.prompts.BaseChatPromptTemplate
      - langchain_core.prompts.chat.BaseChatPromptTemplate
      - langchain.prompts.FewShotChatMessagePromptTemplate
      - langchain.prompts.few_shot.FewShotChatMessagePromptTemplate
      - langchain_core.prompts.FewShotChatMessagePromptTemplate
      - langchain_core.prompts.few_shot.FewShotChatMessagePromptTemplate
      - langchain.prompts.FewShotPromptWithTemplates
      - langchain.prompts.few_shot_with_templates.FewShotPromptWithTemplates
      - langchain_core.prompts.FewShotPromptWithTemplates
      - langchain_core.prompts.few_shot_with_templates.FewShotPromptWithTemplates
      - langchain.prompts.StringPromptTemplate
      - langchain.prompts.base.StringPromptTemplate
      - langchain_core.prompts.StringPromptTemplate
      - langchain_core.prompts.string.StringPromptTemplate
      - langchain_core.prompts.image.ImagePromptTemplate
      - langchain_core.prompts.structured.StructuredPrompt
  LLMChain_and_others:
    traced:
      - langchain.ConversationChain
      - langchain.chains.ConversationChain
      - langchain.chains.conversation.base.ConversationChain
      - langchain.LLMChain
      - langchain.chains.LLMChain
      - langchain.chains.llm.LLMChain
      - langchain.chains.api.openapi.requests_chain.APIRequesterChain
      - langchain_community.chains.openapi.requests_chain.APIRequesterChain
      - langchain.chains.api.openapi.response_chain.APIResponderChain
      - langchain_community.chains.openapi.response_chain.APIResponderChain
      - langchain.chains.flare.base.QuestionGeneratorChain
      - langchain.evaluation.ContextQAEvalChain
      - langchain.evaluation.qa.ContextQAEvalChain
      - langchain.evaluation.qa.eval_chain.ContextQAEvalChain
      - langchain.evaluation.CotQAEvalChain
      - langchain.evaluation.qa.CotQAEvalChain
      - langchain.evaluation.qa.eval_chain.CotQAEvalChain
      - langchain.evaluation.CriteriaEvalChain
      - langchain.evaluation.criteria.CriteriaEvalChain
      - langchain.evaluation.criteria.eval_chain.CriteriaEvalChain
      - langchain.evaluation.LabeledCriteriaEvalChain
      - langchain.evaluation.criteria.LabeledCriteriaEvalChain
      - langchain.evaluation.criteria.eval_chain.LabeledCriteriaEvalChain
      - langchain.evaluation.LabeledPairwiseStringEvalChain
      - langchain.evaluation.comparison.LabeledPairwiseStringEvalChain
      - langchain.evaluation.comparison.eval_chain.LabeledPairwiseStringEvalChain
      - langchain.evaluation.LabeledScoreStringEvalChain
      - langchain.evaluation.scoring.LabeledScoreStringEvalChain
      - langchain.evaluation.scoring.eval_chain.LabeledScoreStringEvalChain
      - langchain.evaluation.PairwiseStringEvalChain
      - langchain.evaluation.comparison.PairwiseStringEvalChain
      - langchain.evaluation.comparison.eval_chain.PairwiseStringEvalChain
      - langchain.evaluation.QAEvalChain
      - langchain.evaluation.qa.QAEvalChain
      - langchain.evaluation.qa.eval_chain.QAEvalChain
      - langchain.evaluation.ScoreStringEvalChain
      - langchain.evaluation.scoring.ScoreStringEvalChain
      - langchain.evaluation.scoring.eval_chain.ScoreStringEvalChain
      - langchain.evaluation.qa.QAGenerateChain
      - langchain.evaluation.qa.generate_chain.QAGenerateChain
  BaseMessage_and_others:
    traced:
      - langchain.evaluation.agents.trajectory_eval_prompt.AIMessage
      - langchain.schema.AIMessage
      - langchain.schema.messages.AIMessage
      - langchain_core.messages.AIMessage
      - langchain_core.messages.ai.AIMessage
      - langchain.evaluation.agents.trajectory_eval_prompt.HumanMessage
      - langchain.schema.HumanMessage
      - langchain.schema.messages.HumanMessage
      - langchain_core.messages.HumanMessage
      - langchain_core.messages.human.HumanMessage
      - langchain.evaluation.agents.trajectory_eval_prompt.SystemMessage
      - langchain.schema.SystemMessage
      - langchain.schema.messages.SystemMessage
      - langchain_core.messages.SystemMessage
      - langchain_core.messages.system.SystemMessage
      - langchain.schema.BaseMessage
      - langchain.schema.messages.BaseMessage
      - langchain_core.messages.BaseMessage
      - langchain_core.messages.base.BaseMessage
      - langchain.schema.ChatMessage
      - langchain.schema.messages.ChatMessage
      - langchain_core.messages.ChatMessage
      - langchain_core.messages.chat.ChatMessage
      - langchain.schema.FunctionMessage
      - langchain.schema.messages.FunctionMessage
      - langchain_core.messages.FunctionMessage
      - langchain_core.messages.function.FunctionMessage
      - langchain.schema.messages.AIMessageChunk
      - langchain_core.messages.AIMessageChunk
      - langchain_core.messages.ai.AIMessageChunk
      - langchain.schema.messages.BaseMessageChunk
      - langchain_core.messages.BaseMessageChunk
      - langchain_core.messages.base.BaseMessageChunk
      - langchain.schema.messages.ChatMessageChunk
      - langchain_core.messages.ChatMessageChunk
      - langchain_core.messages.chat.ChatMessageChunk
      - langchain.schema.messages.FunctionMessageChunk
      - langchain_core.messages.FunctionMessageChunk
      - langchain_core.messages.function.FunctionMessageChunk
      - langchain.schema.messages.HumanMessageChunk
      - langchain_core.messages.HumanMessageChunk
      - langchain_core.messages.human.HumanMessageChunk
      - langchain.schema.messages.SystemMessageChunk
      - langchain_core.messages.SystemMessageChunk
      - langchain_core.messages.system.SystemMessageChunk
      - langchain.schema.messages.ToolMessage
      - langchain_core.messages.ToolMessage
      - langchain_core.messages.tool.ToolMessage
      - langchain.schema.messages.ToolMessageChunk
      - langchain_core.messages.ToolMessageChunk
      - langchain_core.messages.tool.ToolMessageChunk
      - langchain_core.messages.RemoveMessage
      - langchain_core.messages.modifier.RemoveMessage
  BaseChatModel_and_others:
    traced:
      - langchain.chat_models.AzureChatOpenAI
      - langchain.chat_models.azure_openai.AzureChatOpenAI
      - langchain_community.chat_models.AzureChatOpenAI
      - langchain_community.chat_models.azure_openai.AzureChatOpenAI
      - langchain.chat_models.ChatAnyscale
      - langchain.chat_models.anyscale.ChatAnyscale
      - langchain_community.chat_models.ChatAnyscale
      - langchain_community.chat_models.anyscale.ChatAnyscale
      - langchain.chat_models.ChatBaichuan
      - langchain.chat_models.baichuan.ChatBaichuan
      - langchain_community.chat_models.ChatBaichuan
      - langchain_community.chat_models.baichuan.ChatBaichuan
      - langchain.chat_models.ChatEverlyAI
      - langchain.chat_models.everlyai.ChatEverlyAI
      - langchain_community.chat_models.ChatEverlyAI
      - langchain_community.chat_models.everlyai.ChatEverlyAI
      - langchain.chat_models.ChatGooglePalm
      - langchain.chat_models.google_palm.ChatGooglePalm
      - langchain_community.chat_models.ChatGooglePalm
      - langchain_community.chat_models.google_palm.ChatGooglePalm
      - langchain.chat_models.ChatHunyuan
      - langchain.chat_models.hunyuan.ChatHunyuan
      - langchain_community.chat_models.ChatHunyuan
      - langchain_community.chat_models.hunyuan.ChatHunyuan
      - langchain.chat_models.ChatJavelinAIGateway
      - langchain.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain_community.chat_models.ChatJavelinAIGateway
      - langchain_community.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain.chat_models.ChatKonko
      - langchain.chat_models.konko.ChatKonko
      - langchain_community.chat_models.ChatKonko
      - langchain_community.chat_models.konko.ChatKonko
      - langchain.chat_models.ChatMLflowAIGateway
      - langchain.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain_community.chat_models.ChatMLflowAIGateway
      - langchain_community.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain.chat_models.ChatMlflow
      - langchain.chat_models.mlflow.ChatMlflow
      - langchain_community.chat_models.ChatMlflow
      - langchain_community.chat_models.mlflow.ChatMlflow
      - langchain.chat_models.ChatOpenAI
      - langchain.chat_models.openai.ChatOpenAI
      - langchain_community.chat_models.ChatOpenAI
      - langchain_community.chat_models.openai.ChatOpenAI
      - langchain.chat_models.ChatYandexGPT
      - langchain.chat_models.yandex.ChatYandexGPT
      - langchain_community.chat_models.ChatYandexGPT
      - langchain_community.chat_models.yandex.ChatYandexGPT
      - langchain.chat_models.ErnieBotChat
      - langchain.chat_models.ernie.ErnieBotChat
      - langchain_community.chat_models.ErnieBotChat
      - langchain_community.chat_models.ernie.ErnieBotChat
      - langchain.chat_models.FakeListChatModel
      - langchain.chat_models.fake.FakeListChatModel
      - langchain_community.chat_models.FakeListChatModel
      - langchain_community.chat_models.fake.FakeListChatModel
      - langchain.chat_models.HumanInputChatModel
      - langchain.chat_models.human.HumanInputChatModel
      - langchain_community.chat_models.HumanInputChatModel
      - langchain_community.chat_models.human.HumanInputChatModel
      - langchain.chat_models.JinaChat
      - langchain.chat_models.jinachat.JinaChat
      - langchain_community.chat_models.JinaChat
      - langchain_community.chat_models.jinachat.JinaChat
      - langchain.chat_models.MiniMaxChat
      - langchain.chat_models.minimax.MiniMaxChat
      - langchain_community.chat_models.MiniMaxChat
      - langchain_community.chat_models.minimax.MiniMaxChat
      - langchain.chat_models.PaiEasChatEndpoint
      - langchain.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain_community.chat_models.PaiEasChatEndpoint
      - langchain_community.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain.chat_models.PromptLayerChatOpenAI
      - langchain.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain_community.chat_models.PromptLayerChatOpenAI
      - langchain_community.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain.chat_models.QianfanChatEndpoint
      - langchain.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain_community.chat_models.QianfanChatEndpoint
      - langchain_community.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain.chat_models.VolcEngineMaasChat
      - langchain.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain_community.chat_models.VolcEngineMaasChat
      - langchain_community.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain_community.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain.chat_models.base.BaseChatModel
      - langchain_core.language_models.BaseChatModel
      - langchain_core.language_models.chat_models.BaseChatModel
      - langchain.chat_models.base.SimpleChatModel
      - langchain_core.language_models.SimpleChatModel
      - langchain_core.language_models.chat_models.SimpleChatModel
      - langchain.chat_models.fake.FakeMessagesListChatModel
      - langchain_community.chat_models.fake.FakeMessagesListChatModel
      - langchain.chat_models.tongyi.ChatTongyi
      - langchain_community.chat_models.ChatTongyi
      - langchain_community.chat_models.tongyi.ChatTongyi
      - langchain_community.chat_models.ChatClovaX
      - langchain_community.chat_models.naver.ChatClovaX
      - langchain_community.chat_models.ChatCoze
      - langchain_community.chat_models.coze.ChatCoze
      - langchain_community.chat_models.ChatDeepInfra
      - langchain_community.chat_models.deepinfra.ChatDeepInfra
      - langchain_community.chat_models.ChatEdenAI
      - langchain_community.chat_models.edenai.ChatEdenAI
      - langchain_community.chat_models.ChatFriendli
      - langchain_community.chat_models.friendli.ChatFriendli
      - langchain_community.chat_models.ChatKinetica
      - langchain_community.chat_models.kinetica.ChatKinetica
      - langchain_community.chat_models.ChatLlamaCpp
      - langchain_community.chat_models.llamacpp.ChatLlamaCpp
      - langchain_community.chat_models.ChatMLX
      - langchain_community.chat_models.mlx.ChatMLX
      - langchain_community.chat_models.ChatMaritalk
      - langchain_community.chat_models.maritalk.ChatMaritalk
      - langchain_community.chat_models.ChatNebula
      - langchain_community.chat_models.symblai_nebula.ChatNebula
      - langchain_community.chat_models.ChatOCIGenAI
      - langchain_community.chat_models.oci_generative_ai.ChatOCIGenAI
      - langchain_community.chat_models.ChatOCIModelDeployment
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeployment
      - langchain_community.chat_models.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.ChatOctoAI
      - langchain_community.chat_models.octoai.ChatOctoAI
      - langchain_community.chat_models.ChatOutlines
      - langchain_community.chat_models.outlines.ChatOutlines
      - langchain_community.chat_models.ChatPremAI
      - langchain_community.chat_models.premai.ChatPremAI
      - langchain_community.chat_models.ChatReka
      - langchain_community.chat_models.reka.ChatReka
      - langchain_community.chat_models.ChatSnowflakeCortex
      - langchain_community.chat_models.snowflake.ChatSnowflakeCortex
      - langchain_community.chat_models.ChatSparkLLM
      - langchain_community.chat_models.sparkllm.ChatSparkLLM
      - langchain_community.chat_models.ChatYi
      - langchain_community.chat_models.yi.ChatYi
      - langchain_community.chat_models.ChatYuan2
      - langchain_community.chat_models.yuan2.ChatYuan2
      - langchain_community.chat_models.ChatZhipuAI
      - langchain_community.chat_models.zhipuai.ChatZhipuAI
      - langchain_community.chat_models.GPTRouter
      - langchain_community.chat_models.gpt_router.GPTRouter
      - langchain_community.chat_models.LlamaEdgeChatService
      - langchain_community.chat_models.llama_edge.LlamaEdgeChatService
      - langchain_community.chat_models.MoonshotChat
      - langchain_community.chat_models.moonshot.MoonshotChat
      - langchain_community.chat_models.dappier.ChatDappierAI
      - langchain_community.chat_models.writer.ChatWriter
      - langchain_core.language_models.FakeListChatModel
      - langchain_core.language_models.fake_chat_models.FakeListChatModel
      - langchain_core.language_models.FakeMessagesListChatModel
      - langchain_core.language_models.fake_chat_models.FakeMessagesListChatModel
      - langchain_core.language_models.GenericFakeChatModel
      - langchain_core.language_models.fake_chat_models.GenericFakeChatModel
      - langchain_core.language_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.FakeChatModel
  BaseLanguageModel_and_others:
    traced:
      - langchain.base_language.BaseLanguageModel
      - langchain.llms.base.BaseLanguageModel
      - langchain.schema.language_model.BaseLanguageModel
      - langchain_core.language_models.BaseLanguageModel
      - langchain_core.language_models.base.BaseLanguageModel
      - langchain.chat_models.AzureChatOpenAI
      - langchain.chat_models.azure_openai.AzureChatOpenAI
      - langchain_community.chat_models.AzureChatOpenAI
      - langchain_community.chat_models.azure_openai.AzureChatOpenAI
      - langchain.chat_models.ChatAnyscale
      - langchain.chat_models.anyscale.ChatAnyscale
      - langchain_community.chat_models.ChatAnyscale
      - langchain_community.chat_models.anyscale.ChatAnyscale
      - langchain.chat_models.ChatBaichuan
      - langchain.chat_models.baichuan.ChatBaichuan
      - langchain_community.chat_models.ChatBaichuan
      - langchain_community.chat_models.baichuan.ChatBaichuan
      - langchain.chat_models.ChatEverlyAI
      - langchain.chat_models.everlyai.ChatEverlyAI
      - langchain_community.chat_models.ChatEverlyAI
      - langchain_community.chat_models.everlyai.ChatEverlyAI
      - langchain.chat_models.ChatGooglePalm
      - langchain.chat_models.google_palm.ChatGooglePalm
      - langchain_community.chat_models.ChatGooglePalm
      - langchain_community.chat_models.google_palm.ChatGooglePalm
      - langchain.chat_models.ChatHunyuan
      - langchain.chat_models.hunyuan.ChatHunyuan
      - langchain_community.chat_models.ChatHunyuan
      - langchain_community.chat_models.hunyuan.ChatHunyuan
      - langchain.chat_models.ChatJavelinAIGateway
      - langchain.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain_community.chat_models.ChatJavelinAIGateway
      - langchain_community.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain.chat_models.ChatKonko
      - langchain.chat_models.konko.ChatKonko
      - langchain_community.chat_models.ChatKonko
      - langchain_community.chat_models.konko.ChatKonko
      - langchain.chat_models.ChatMLflowAIGateway
      - langchain.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain_community.chat_models.ChatMLflowAIGateway
      - langchain_community.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain.chat_models.ChatMlflow
      - langchain.chat_models.mlflow.ChatMlflow
      - langchain_community.chat_models.ChatMlflow
      - langchain_community.chat_models.mlflow.ChatMlflow
      - langchain.chat_models.ChatOpenAI
      - langchain.chat_models.openai.ChatOpenAI
      - langchain_community.chat_models.ChatOpenAI
      - langchain_community.chat_models.openai.ChatOpenAI
      - langchain.chat_models.ChatYandexGPT
      - langchain.chat_models.yandex.ChatYandexGPT
      - langchain_community.chat_models.ChatYandexGPT
      - langchain_community.chat_models.yandex.ChatYandexGPT
      - langchain.chat_models.ErnieBotChat
      - langchain.chat_models.ernie.ErnieBotChat
      - langchain_community.chat_models.ErnieBotChat
      - langchain_community.chat_models.ernie.ErnieBotChat
      - langchain.chat_models.FakeListChatModel
      - langchain.chat_models.fake.FakeListChatModel
      - langchain_community.chat_models.FakeListChatModel
      - langchain_community.chat_models.fake.FakeListChatModel
      - langchain.chat_models.HumanInputChatModel
      - langchain.chat_models.human.HumanInputChatModel
      - langchain_community.chat_models.HumanInputChatModel
      - langchain_community.chat_models.human.HumanInputChatModel
      - langchain.chat_models.JinaChat
      - langchain.chat_models.jinachat.JinaChat
      - langchain_community.chat_models.JinaChat
      - langchain_community.chat_models.jinachat.JinaChat
      - langchain.chat_models.MiniMaxChat
      - langchain.chat_models.minimax.MiniMaxChat
      - langchain_community.chat_models.MiniMaxChat
      - langchain_community.chat_models.minimax.MiniMaxChat
      - langchain.chat_models.PaiEasChatEndpoint
      - langchain.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain_community.chat_models.PaiEasChatEndpoint
      - langchain_community.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain.chat_models.PromptLayerChatOpenAI
      - langchain.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain_community.chat_models.PromptLayerChatOpenAI
      - langchain_community.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain.chat_models.QianfanChatEndpoint
      - langchain.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain_community.chat_models.QianfanChatEndpoint
      - langchain_community.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain.chat_models.VolcEngineMaasChat
      - langchain.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain_community.chat_models.VolcEngineMaasChat
      - langchain_community.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain_community.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain.chat_models.base.BaseChatModel
      - langchain_core.language_models.BaseChatModel
      - langchain_core.language_models.chat_models.BaseChatModel
      - langchain.chat_models.base.SimpleChatModel
      - langchain_core.language_models.SimpleChatModel
      - langchain_core.language_models.chat_models.SimpleChatModel
      - langchain.chat_models.fake.FakeMessagesListChatModel
      - langchain_community.chat_models.fake.FakeMessagesListChatModel
      - langchain.chat_models.tongyi.ChatTongyi
      - langchain_community.chat_models.ChatTongyi
      - langchain_community.chat_models.tongyi.ChatTongyi
      - langchain_community.chat_models.ChatClovaX
      - langchain_community.chat_models.naver.ChatClovaX
      - langchain_community.chat_models.ChatCoze
      - langchain_community.chat_models.coze.ChatCoze
      - langchain_community.chat_models.ChatDeepInfra
      - langchain_community.chat_models.deepinfra.ChatDeepInfra
      - langchain_community.chat_models.ChatEdenAI
      - langchain_community.chat_models.edenai.ChatEdenAI
      - langchain_community.chat_models.ChatFriendli
      - langchain_community.chat_models.friendli.ChatFriendli
      - langchain_community.chat_models.ChatKinetica
      - langchain_community.chat_models.kinetica.ChatKinetica
      - langchain_community.chat_models.ChatLlamaCpp
      - langchain_community.chat_models.llamacpp.ChatLlamaCpp
      - langchain_community.chat_models.ChatMLX
      - langchain_community.chat_models.mlx.ChatMLX
      - langchain_community.chat_models.ChatMaritalk
      - langchain_community.chat_models.maritalk.ChatMaritalk
      - langchain_community.chat_models.ChatNebula
      - langchain_community.chat_models.symblai_nebula.ChatNebula
      - langchain_community.chat_models.ChatOCIGenAI
      - langchain_community.chat_models.oci_generative_ai.ChatOCIGenAI
      - langchain_community.chat_models.ChatOCIModelDeployment
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeployment
      - langchain_community.chat_models.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.ChatOctoAI
      - langchain_community.chat_models.octoai.ChatOctoAI
      - langchain_community.chat_models.ChatOutlines
      - langchain_community.chat_models.outlines.ChatOutlines
      - langchain_community.chat_models.ChatPremAI
      - langchain_community.chat_models.premai.ChatPremAI
      - langchain_community.chat_models.ChatReka
      - langchain_community.chat_models.reka.ChatReka
      - langchain_community.chat_models.ChatSnowflakeCortex
      - langchain_community.chat_models.snowflake.ChatSnowflakeCortex
      - langchain_community.chat_models.ChatSparkLLM
      - langchain_community.chat_models.sparkllm.ChatSparkLLM
      - langchain_community.chat_models.ChatYi
      - langchain_community.chat_models.yi.ChatYi
      - langchain_community.chat_models.ChatYuan2
      - langchain_community.chat_models.yuan2.ChatYuan2
      - langchain_community.chat_models.ChatZhipuAI
      - langchain_community.chat_models.zhipuai.ChatZhipuAI
      - langchain_community.chat_models.GPTRouter
      - langchain_community.chat_models.gpt_router.GPTRouter
      - langchain_community.chat_models.LlamaEdgeChatService
      - langchain_community.chat_models.llama_edge.LlamaEdgeChatService
      - langchain_community.chat_models.MoonshotChat
      - langchain_community.chat_models.moonshot.MoonshotChat
      - langchain_community.chat_models.dappier.ChatDappierAI
      - langchain_community.chat_models.writer.ChatWriter
      - langchain_core.language_models.FakeListChatModel
      - langchain_core.language_models.fake_chat_models.FakeListChatModel
      - langchain_core.language_models.FakeMessagesListChatModel
      - langchain_core.language_models.fake_chat_models.FakeMessagesListChatModel
      - langchain_core.language_models.GenericFakeChatModel
      - langchain_core.language_models.fake_chat_models.GenericFakeChatModel
      - langchain_core.language_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.FakeChatModel
  BaseRetriever_and_others:
    traced:
      - langchain.retrievers.AmazonKendraRetriever
      - langchain.retrievers.kendra.AmazonKendraRetriever
      - langchain_community.retrievers.AmazonKendraRetriever
      - langchain_community.retrievers.kendra.AmazonKendraRetriever
      - langchain.retrievers.AmazonKnowledgeBasesRetriever
      - langchain.retrievers.bedrock.AmazonKnowledgeBasesRetriever
      - langchain_community.retrievers.AmazonKnowledgeBasesRetriever
      - langchain_community.retrievers.bedrock.AmazonKnowledgeBasesRetriever
      - langchain.retrievers.ArceeRetriever
      - langchain.retrievers.arcee.ArceeRetriever
      - langchain_community.retrievers.ArceeRetriever
      - langchain_community.retrievers.arcee.ArceeRetriever
      - langchain.retrievers.ArxivRetriever
      - langchain.retrievers.arxiv.ArxivRetriever
      - langchain_community.retrievers.ArxivRetriever
      - langchain_community.retrievers.arxiv.ArxivRetriever
      - langchain.retrievers.AzureAISearchRetriever
      - langchain.retrievers.azure_ai_search.AzureAISearchRetriever
      - langchain_community.retrievers.AzureAISearchRetriever
      - langchain_community.retrievers.azure_ai_search.AzureAISearchRetriever
      - langchain.retrievers.AzureCognitiveSearchRetriever
      - langchain.retrievers.azure_ai_search.AzureCognitiveSearchRetriever
      - langchain_community.retrievers.AzureCognitiveSearchRetriever
      - langchain_community.retrievers.azure_ai_search.AzureCognitiveSearchRetriever
      - langchain.retrievers.BM25Retriever
      - langchain.retrievers.bm25.BM25Retriever
      - langchain_community.retrievers.BM25Retriever
      - langchain_community.retrievers.bm25.BM25Retriever
      - langchain.retrievers.ChaindeskRetriever
      - langchain.retrievers.chaindesk.ChaindeskRetriever
      - langchain_community.retrievers.ChaindeskRetriever
      - langchain_community.retrievers.chaindesk.ChaindeskRetriever
      - langchain.retrievers.ChatGPTPluginRetriever
      - langchain.retrievers.chatgpt_plugin_retriever.ChatGPTPluginRetriever
      - langchain_community.retrievers.ChatGPTPluginRetriever
      - langchain_community.retrievers.chatgpt_plugin_retriever.ChatGPTPluginRetriever
      - langchain.retrievers.CohereRagRetriever
      - langchain.retrievers.cohere_rag_retriever.CohereRagRetriever
      - langchain_community.retrievers.CohereRagRetriever
      - langchain_community.retrievers.cohere_rag_retriever.CohereRagRetriever
      - langchain.retrievers.ContextualCompressionRetriever
      - langchain.retrievers.contextual_compression.ContextualCompressionRetriever
      - langchain.retrievers.DocArrayRetriever
      - langchain.retrievers.docarray.DocArrayRetriever
      - langchain_community.retrievers.DocArrayRetriever
      - langchain_community.retrievers.docarray.DocArrayRetriever
      - langchain.retrievers.DriaRetriever
      - langchain_community.retrievers.DriaRetriever
      - langchain_community.retrievers.dria_index.DriaRetriever
      - langchain.retrievers.ElasticSearchBM25Retriever
      - langchain.retrievers.elastic_search_bm25.ElasticSearchBM25Retriever
      - langchain_community.retrievers.ElasticSearchBM25Retriever
      - langchain_community.retrievers.elastic_search_bm25.ElasticSearchBM25Retriever
      - langchain.retrievers.EmbedchainRetriever
      - langchain.retrievers.embedchain.EmbedchainRetriever
      - langchain_community.retrievers.EmbedchainRetriever
      - langchain_community.retrievers.embedchain.EmbedchainRetriever
      - langchain.retrievers.EnsembleRetriever
      - langchain.retrievers.ensemble.EnsembleRetriever
      - langchain.retrievers.GoogleCloudEnterpriseSearchRetriever
      - langchain.retrievers.google_vertex_ai_search.GoogleCloudEnterpriseSearchRetriever
      - langchain_community.retrievers.GoogleCloudEnterpriseSearchRetriever
      - langchain_community.retrievers.google_vertex_ai_search.GoogleCloudEnterpriseSearchRetriever
      - langchain.retrievers.GoogleDocumentAIWarehouseRetriever
      - langchain.retrievers.google_cloud_documentai_warehouse.GoogleDocumentAIWarehouseRetriever
      - langchain_community.retrievers.GoogleDocumentAIWarehouseRetriever
      - langchain_community.retrievers.google_cloud_documentai_warehouse.GoogleDocumentAIWarehouseRetriever
      - langchain.retrievers.GoogleVertexAIMultiTurnSearchRetriever
      - langchain.retrievers.google_vertex_ai_search.GoogleVertexAIMultiTurnSearchRetriever
      - langchain_community.retrievers.GoogleVertexAIMultiTurnSearchRetriever
      - langchain_community.retrievers.google_vertex_ai_search.GoogleVertexAIMultiTurnSearchRetriever
      - langchain.retrievers.GoogleVertexAISearchRetriever
      - langchain.retrievers.google_vertex_ai_search.GoogleVertexAISearchRetriever
      - langchain_community.retrievers.GoogleVertexAISearchRetriever
      - langchain_community.retrievers.google_vertex_ai_search.GoogleVertexAISearchRetriever
      - langchain.retrievers.KNNRetriever
      - langchain.retrievers.knn.KNNRetriever
      - langchain_community.retrievers.KNNRetriever
      - langchain_community.retrievers.knn.KNNRetriever
      - langchain.retrievers.KayAiRetriever
      - langchain.retrievers.kay.KayAiRetriever
      - langchain_community.retrievers.KayAiRetriever
      - langchain_community.retrievers.kay.KayAiRetriever
      - langchain.retrievers.LlamaIndexGraphRetriever
      - langchain.retrievers.llama_index.LlamaIndexGraphRetriever
      - langchain_community.retrievers.LlamaIndexGraphRetriever
      - langchain_community.retrievers.llama_index.LlamaIndexGraphRetriever
      - langchain.retrievers.LlamaIndexRetriever
      - langchain.retrievers.llama_index.LlamaIndexRetriever
      - langchain_community.retrievers.LlamaIndexRetriever
      - langchain_community.retrievers.llama_index.LlamaIndexRetriever
      - langchain.retrievers.MergerRetriever
      - langchain.retrievers.merger_retriever.MergerRetriever
      - langchain.retrievers.MetalRetriever
      - langchain.retrievers.metal.MetalRetriever
      - langchain_community.retrievers.MetalRetriever
      - langchain_community.retrievers.metal.MetalRetriever
      - langchain.retrievers.MilvusRetriever
      - langchain.retrievers.milvus.MilvusRetriever
      - langchain_community.retrievers.MilvusRetriever
      - langchain_community.retrievers.milvus.MilvusRetriever
      - langchain.retrievers.MultiQueryRetriever
      - langchain.retrievers.multi_query.MultiQueryRetriever
      - langchain.retrievers.MultiVectorRetriever
      - langchain.retrievers.multi_vector.MultiVectorRetriever
      - langchain.retrievers.NeuralDBRetriever
      - langchain_community.retrievers.NeuralDBRetriever
      - langchain_community.retrievers.thirdai_neuraldb.NeuralDBRetriever
      - langchain.retrievers.OutlineRetriever
      - langchain.retrievers.outline.OutlineRetriever
      - langchain_community.retrievers.OutlineRetriever
      - langchain_community.retrievers.outline.OutlineRetriever
      - langchain.retrievers.ParentDocumentRetriever
      - langchain.retrievers.parent_document_retriever.ParentDocumentRetriever
      - langchain.retrievers.PineconeHybridSearchRetriever
      - langchain.retrievers.pinecone_hybrid_search.PineconeHybridSearchRetriever
      - langchain_community.retrievers.PineconeHybridSearchRetriever
      - langchain_community.retrievers.pinecone_hybrid_search.PineconeHybridSearchRetriever
      - langchain.retrievers.PubMedRetriever
      - langchain.retrievers.pubmed.PubMedRetriever
      - langchain.retrievers.pupmed.PubMedRetriever
      - langchain_community.retrievers.PubMedRetriever
      - langchain_community.retrievers.pubmed.PubMedRetriever
      - langchain_community.retrievers.pupmed.PubMedRetriever
      - langchain.retrievers.RePhraseQueryRetriever
      - langchain.retrievers.re_phraser.RePhraseQueryRetriever
      - langchain.retrievers.RemoteLangChainRetriever
      - langchain.retrievers.remote_retriever.RemoteLangChainRetriever
      - langchain_community.retrievers.RemoteLangChainRetriever
      - langchain_community.retrievers.remote_retriever.RemoteLangChainRetriever
      - langchain.retrievers.SVMRetriever
      - langchain.retrievers.svm.SVMRetriever
      - langchain_community.retrievers.SVMRetriever
      - langchain_community.retrievers.svm.SVMRetriever
      - langchain.retrievers.SelfQueryRetriever
      - langchain.retrievers.self_query.base.SelfQueryRetriever
      - langchain.retrievers.TFIDFRetriever
      - langchain.retrievers.tfidf.TFIDFRetriever
      - langchain_community.retrievers.TFIDFRetriever
      - langchain_community.retrievers.tfidf.TFIDFRetriever
      - langchain.retrievers.TavilySearchAPIRetriever
      - langchain.retrievers.tavily_search_api.TavilySearchAPIRetriever
      - langchain_community.retrievers.TavilySearchAPIRetriever
      - langchain_community.retrievers.tavily_search_api.TavilySearchAPIRetriever
      - langchain.retrievers.TimeWeightedVectorStoreRetriever
      - langchain.retrievers.time_weighted_retriever.TimeWeightedVectorStoreRetriever
      - langchain.retrievers.VespaRetriever
      - langchain.retrievers.vespa_retriever.VespaRetriever
      - langchain_community.retrievers.VespaRetriever
      - langchain_community.retrievers.vespa_retriever.VespaRetriever
      - langchain.retrievers.WeaviateHybridSearchRetriever
      - langchain.retrievers.weaviate_hybrid_search.WeaviateHybridSearchRetriever
      - langchain_community.retrievers.WeaviateHybridSearchRetriever
      - langchain_community.retrievers.weaviate_hybrid_search.WeaviateHybridSearchRetriever
      - langchain.retrievers.WebResearchRetriever
      - langchain.retrievers.web_research.WebResearchRetriever
      - langchain_community.retrievers.WebResearchRetriever
      - langchain_community.retrievers.web_research.WebResearchRetriever
      - langchain.retrievers.WikipediaRetriever
      - langchain.retrievers.wikipedia.WikipediaRetriever
      - langchain_community.retrievers.WikipediaRetriever
      - langchain_community.retrievers.wikipedia.WikipediaRetriever
      - langchain.retrievers.ZepRetriever
      - langchain.retrievers.zep.ZepRetriever
      - langchain_community.retrievers.ZepRetriever
      - langchain_community.retrievers.zep.ZepRetriever
      - langchain.retrievers.ZillizRetriever
      - langchain.retrievers.zilliz.ZillizRetriever
      - langchain_community.retrievers.ZillizRetriever
      - langchain_community.retrievers.zilliz.ZillizRetriever
      - langchain.retrievers.databerry.DataberryRetriever
      - langchain_community.retrievers.databerry.DataberryRetriever
      - langchain.retrievers.you.YouRetriever
      - langchain_community.retrievers.YouRetriever
      - langchain_community.retrievers.you.YouRetriever
      - langchain.schema.BaseRetriever
      - langchain.schema.retriever.BaseRetriever
      - langchain_core.retrievers.BaseRetriever
      - langchain.schema.vectorstore.VectorStoreRetriever
      - langchain.vectorstores.base.VectorStoreRetriever
      - langchain_community.vectorstores.singlestoredb.SingleStoreDBRetriever
      - langchain_core.vectorstores.VectorStoreRetriever
      - langchain_core.vectorstores.base.VectorStoreRetriever
      - langchain.vectorstores.azuresearch.AzureSearchVectorStoreRetriever
      - langchain_community.vectorstores.azuresearch.AzureSearchVectorStoreRetriever
      - langchain.vectorstores.llm_rails.LLMRailsRetriever
      - langchain_community.vectorstores.llm_rails.LLMRailsRetriever
      - langchain.vectorstores.redis.RedisVectorStoreRetriever
      - langchain.vectorstores.redis.base.RedisVectorStoreRetriever
      - langchain_community.vectorstores.redis.RedisVectorStoreRetriever
      - langchain_community.vectorstores.redis.base.RedisVectorStoreRetriever
      - langchain.vectorstores.vectara.VectaraRetriever
      - langchain_community.vectorstores.vectara.VectaraRetriever
      - langchain_community.graph_vectorstores.GraphVectorStoreRetriever
      - langchain_community.graph_vectorstores.base.GraphVectorStoreRetriever
      - langchain_community.retrievers.AskNewsRetriever
      - langchain_community.retrievers.asknews.AskNewsRetriever
      - langchain_community.retrievers.BreebsRetriever
      - langchain_community.retrievers.breebs.BreebsRetriever
      - langchain_community.retrievers.NanoPQRetriever
      - langchain_community.retrievers.nanopq.NanoPQRetriever
      - langchain_community.retrievers.NeedleRetriever
      - langchain_community.retrievers.needle.NeedleRetriever
      - langchain_community.retrievers.RememberizerRetriever
      - langchain_community.retrievers.rememberizer.RememberizerRetriever
      - langchain_community.retrievers.ZepCloudRetriever
      - langchain_community.retrievers.zep_cloud.ZepCloudRetriever
      - langchain_core.indexing.DocumentIndex
      - langchain_core.indexing.base.DocumentIndex
      - langchain_core.indexing.in_memory.InMemoryDocumentIndex
  Chain_and_others:
    traced:
      - langchain.LLMCheckerChain
      - langchain.chains.LLMCheckerChain
      - langchain.chains.llm_checker.base.LLMCheckerChain
      - langchain.LLMMathChain
      - langchain.chains.LLMMathChain
      - langchain.chains.llm_math.base.LLMMathChain
      - langchain.MRKLChain
      - langchain.agents.MRKLChain
      - langchain.agents.mrkl.base.MRKLChain
      - langchain.QAWithSourcesChain
      - langchain.chains.QAWithSourcesChain
      - langchain.chains.qa_with_sources.base.QAWithSourcesChain
      - langchain.ReActChain
      - langchain.agents.ReActChain
      - langchain.agents.react.base.ReActChain
      - langchain.SelfAskWithSearchChain
      - langchain.agents.SelfAskWithSearchChain
      - langchain.agents.self_ask_with_search.base.SelfAskWithSearchChain
      - langchain.VectorDBQA
      - langchain.chains.VectorDBQA
      - langchain.chains.retrieval_qa.base.VectorDBQA
      - langchain.VectorDBQAWithSourcesChain
      - langchain.chains.VectorDBQAWithSourcesChain
      - langchain.chains.qa_with_sources.vector_db.VectorDBQAWithSourcesChain
      - langchain.agents.AgentExecutor
      - langchain.agents.agent.AgentExecutor
      - langchain.chains.APIChain
      - langchain.chains.api.base.APIChain
      - langchain.chains.AnalyzeDocumentChain
      - langchain.chains.combine_documents.base.AnalyzeDocumentChain
      - langchain.chains.ArangoGraphQAChain
      - langchain.chains.graph_qa.arangodb.ArangoGraphQAChain
      - langchain_community.chains.graph_qa.arangodb.ArangoGraphQAChain
      - langchain.chains.ChatVectorDBChain
      - langchain.chains.conversational_retrieval.base.ChatVectorDBChain
      - langchain.chains.ConstitutionalChain
      - langchain.chains.constitutional_ai.base.ConstitutionalChain
      - langchain.chains.ConversationalRetrievalChain
      - langchain.chains.conversational_retrieval.base.ConversationalRetrievalChain
      - langchain.chains.FalkorDBQAChain
      - langchain.chains.graph_qa.falkordb.FalkorDBQAChain
      - langchain_community.chains.graph_qa.falkordb.FalkorDBQAChain
      - langchain.chains.FlareChain
      - langchain.chains.flare.base.FlareChain
      - langchain.chains.GraphCypherQAChain
      - langchain.chains.graph_qa.cypher.GraphCypherQAChain
      - langchain_community.chains.graph_qa.cypher.GraphCypherQAChain
      - langchain.chains.GraphQAChain
      - langchain.chains.graph_qa.base.GraphQAChain
      - langchain_community.chains.graph_qa.base.GraphQAChain
      - langchain.chains.GraphSparqlQAChain
      - langchain.chains.graph_qa.sparql.GraphSparqlQAChain
      - langchain_community.chains.graph_qa.sparql.GraphSparqlQAChain
      - langchain.chains.HugeGraphQAChain
      - langchain.chains.graph_qa.hugegraph.HugeGraphQAChain
      - langchain_community.chains.graph_qa.hugegraph.HugeGraphQAChain
      - langchain.chains.HypotheticalDocumentEmbedder
      - langchain.chains.hyde.base.HypotheticalDocumentEmbedder
      - langchain.chains.KuzuQAChain
      - langchain.chains.graph_qa.kuzu.KuzuQAChain
      - langchain_community.chains.graph_qa.kuzu.KuzuQAChain
      - langchain.chains.LLMRequestsChain
      - langchain.chains.llm_requests.LLMRequestsChain
      - langchain_community.chains.llm_requests.LLMRequestsChain
      - langchain.chains.LLMRouterChain
      - langchain.chains.router.LLMRouterChain
      - langchain.chains.router.llm_router.LLMRouterChain
      - langchain.chains.LLMSummarizationCheckerChain
      - langchain.chains.llm_summarization_checker.base.LLMSummarizationCheckerChain
      - langchain.chains.MapReduceChain
      - langchain.chains.mapreduce.MapReduceChain
      - langchain.chains.MapReduceDocumentsChain
      - langchain.chains.combine_documents.map_reduce.MapReduceDocumentsChain
      - langchain.chains.MapRerankDocumentsChain
      - langchain.chains.combine_documents.map_rerank.MapRerankDocumentsChain
      - langchain.chains.MultiPromptChain
      - langchain.chains.router.MultiPromptChain
      - langchain.chains.router.multi_prompt.MultiPromptChain
      - langchain.chains.MultiRetrievalQAChain
      - langchain.chains.router.MultiRetrievalQAChain
      - langchain.chains.router.multi_retrieval_qa.MultiRetrievalQAChain
      - langchain.chains.MultiRouteChain
      - langchain.chains.router.MultiRouteChain
      - langchain.chains.router.base.MultiRouteChain
      - langchain.chains.NatBotChain
      - langchain.chains.natbot.base.NatBotChain
      - langchain_community.chains.natbot.NatBotChain
      - langchain_community.chains.natbot.base.NatBotChain
      - langchain.chains.NebulaGraphQAChain
      - langchain.chains.graph_qa.nebulagraph.NebulaGraphQAChain
      - langchain_community.chains.graph_qa.nebulagraph.NebulaGraphQAChain
      - langchain.chains.OntotextGraphDBQAChain
      - langchain.chains.graph_qa.ontotext_graphdb.OntotextGraphDBQAChain
      - langchain_community.chains.graph_qa.ontotext_graphdb.OntotextGraphDBQAChain
      - langchain.chains.OpenAIModerationChain
      - langchain.chains.moderation.OpenAIModerationChain
      - langchain.chains.OpenAPIEndpointChain
      - langchain.chains.api.openapi.chain.OpenAPIEndpointChain
      - langchain_community.chains.openapi.chain.OpenAPIEndpointChain
      - langchain.chains.QAGenerationChain
      - langchain.chains.qa_generation.base.QAGenerationChain
      - langchain.chains.ReduceDocumentsChain
      - langchain.chains.combine_documents.reduce.ReduceDocumentsChain
      - langchain.chains.RefineDocumentsChain
      - langchain.chains.combine_documents.refine.RefineDocumentsChain
      - langchain.chains.RetrievalQA
      - langchain.chains.retrieval_qa.base.RetrievalQA
      - langchain.chains.RetrievalQAWithSourcesChain
      - langchain.chains.qa_with_sources.retrieval.RetrievalQAWithSourcesChain
      - langchain.chains.RouterChain
      - langchain.chains.router.RouterChain
      - langchain.chains.router.base.RouterChain
      - langchain.chains.SequentialChain
      - langchain.chains.sequential.SequentialChain
      - langchain.chains.SimpleSequentialChain
      - langchain.chains.sequential.SimpleSequentialChain
      - langchain.chains.StuffDocumentsChain
      - langchain.chains.combine_documents.stuff.StuffDocumentsChain
      - langchain.chains.TransformChain
      - langchain.chains.transform.TransformChain
      - langchain.chains.base.Chain
      - langchain.chains.combine_documents.base.BaseCombineDocumentsChain
      - langchain.chains.conversational_retrieval.base.BaseConversationalRetrievalChain
      - langchain.chains.elasticsearch_database.ElasticsearchDatabaseChain
      - langchain.chains.elasticsearch_database.base.ElasticsearchDatabaseChain
      - langchain.chains.graph_qa.gremlin.GremlinQAChain
      - langchain_community.chains.graph_qa.gremlin.GremlinQAChain
      - langchain.chains.openai_functions.openapi.SimpleRequestChain
      - langchain.chains.qa_with_sources.base.BaseQAWithSourcesChain
      - langchain.chains.retrieval_qa.base.BaseRetrievalQA
      - langchain.chains.router.embedding_router.EmbeddingRouterChain
      - langchain.evaluation.EmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.EmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.base.EmbeddingDistanceEvalChain
      - langchain.evaluation.PairwiseEmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.PairwiseEmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.base.PairwiseEmbeddingDistanceEvalChain
      - langchain.evaluation.PairwiseStringDistanceEvalChain
      - langchain.evaluation.string_distance.PairwiseStringDistanceEvalChain
      - langchain.evaluation.string_distance.base.PairwiseStringDistanceEvalChain
      - langchain.evaluation.StringDistanceEvalChain
      - langchain.evaluation.string_distance.StringDistanceEvalChain
      - langchain.evaluation.string_distance.base.StringDistanceEvalChain
      - langchain.evaluation.TrajectoryEvalChain
      - langchain.evaluation.agents.TrajectoryEvalChain
      - langchain.evaluation.agents.trajectory_eval_chain.TrajectoryEvalChain
      - langchain.evaluation.schema.LLMEvalChain
      - langchain.smith.evaluation.StringRunEvaluatorChain
      - langchain.smith.evaluation.string_run_evaluator.StringRunEvaluatorChain
      - langchain_community.chains.PebbloRetrievalQA
      - langchain_community.chains.pebblo_retrieval.base.PebbloRetrievalQA
      - langchain_community.chains.graph_qa.memgraph.MemgraphQAChain
  Chain_and_others_2:
    traced:
      - langchain.ConversationChain
      - langchain.chains.ConversationChain
      - langchain.chains.conversation.base.ConversationChain
      - langchain.LLMChain
      - langchain.chains.LLMChain
      - langchain.chains.llm.LLMChain
      - langchain.LLMCheckerChain
      - langchain.chains.LLMCheckerChain
      - langchain.chains.llm_checker.base.LLMCheckerChain
      - langchain.LLMMathChain
      - langchain.chains.LLMMathChain
      - langchain.chains.llm_math.base.LLMMathChain
      - langchain.MRKLChain
      - langchain.agents.MRKLChain
      - langchain.agents.mrkl.base.MRKLChain
      - langchain.QAWithSourcesChain
      - langchain.chains.QAWithSourcesChain
      - langchain.chains.qa_with_sources.base.QAWithSourcesChain
      - langchain.ReActChain
      - langchain.agents.ReActChain
      - langchain.agents.react.base.ReActChain
      - langchain.SelfAskWithSearchChain
      - langchain.agents.SelfAskWithSearchChain
      - langchain.agents.self_ask_with_search.base.SelfAskWithSearchChain
      - langchain.VectorDBQA
      - langchain.chains.VectorDBQA
      - langchain.chains.retrieval_qa.base.VectorDBQA
      - langchain.VectorDBQAWithSourcesChain
      - langchain.chains.VectorDBQAWithSourcesChain
      - langchain.chains.qa_with_sources.vector_db.VectorDBQAWithSourcesChain
      - langchain.agents.AgentExecutor
      - langchain.agents.agent.AgentExecutor
      - langchain.chains.APIChain
      - langchain.chains.api.base.APIChain
      - langchain.chains.AnalyzeDocumentChain
      - langchain.chains.combine_documents.base.AnalyzeDocumentChain
      - langchain.chains.ArangoGraphQAChain
      - langchain.chains.graph_qa.arangodb.ArangoGraphQAChain
      - langchain_community.chains.graph_qa.arangodb.ArangoGraphQAChain
      - langchain.chains.ChatVectorDBChain
      - langchain.chains.conversational_retrieval.base.ChatVectorDBChain
      - langchain.chains.ConstitutionalChain
      - langchain.chains.constitutional_ai.base.ConstitutionalChain
      - langchain.chains.ConversationalRetrievalChain
      - langchain.chains.conversational_retrieval.base.ConversationalRetrievalChain
      - langchain.chains.FalkorDBQAChain
      - langchain.chains.graph_qa.falkordb.FalkorDBQAChain
      - langchain_community.chains.graph_qa.falkordb.FalkorDBQAChain
      - langchain.chains.FlareChain
      - langchain.chains.flare.base.FlareChain
      - langchain.chains.GraphCypherQAChain
      - langchain.chains.graph_qa.cypher.GraphCypherQAChain
      - langchain_community.chains.graph_qa.cypher.GraphCypherQAChain
      - langchain.chains.GraphQAChain
      - langchain.chains.graph_qa.base.GraphQAChain
      - langchain_community.chains.graph_qa.base.GraphQAChain
      - langchain.chains.GraphSparqlQAChain
      - langchain.chains.graph_qa.sparql.GraphSparqlQAChain
      - langchain_community.chains.graph_qa.sparql.GraphSparqlQAChain
      - langchain.chains.HugeGraphQAChain
      - langchain.chains.graph_qa.hugegraph.HugeGraphQAChain
      - langchain_community.chains.graph_qa.hugegraph.HugeGraphQAChain
      - langchain.chains.HypotheticalDocumentEmbedder
      - langchain.chains.hyde.base.HypotheticalDocumentEmbedder
      - langchain.chains.KuzuQAChain
      - langchain.chains.graph_qa.kuzu.KuzuQAChain
      - langchain_community.chains.graph_qa.kuzu.KuzuQAChain
      - langchain.chains.LLMRequestsChain
      - langchain.chains.llm_requests.LLMRequestsChain
      - langchain_community.chains.llm_requests.LLMRequestsChain
      - langchain.chains.LLMRouterChain
      - langchain.chains.router.LLMRouterChain
      - langchain.chains.router.llm_router.LLMRouterChain
      - langchain.chains.LLMSummarizationCheckerChain
      - langchain.chains.llm_summarization_checker.base.LLMSummarizationCheckerChain
      - langchain.chains.MapReduceChain
      - langchain.chains.mapreduce.MapReduceChain
      - langchain.chains.MapReduceDocumentsChain
      - langchain.chains.combine_documents.map_reduce.MapReduceDocumentsChain
      - langchain.chains.MapRerankDocumentsChain
      - langchain.chains.combine_documents.map_rerank.MapRerankDocumentsChain
      - langchain.chains.MultiPromptChain
      - langchain.chains.router.MultiPromptChain
      - langchain.chains.router.multi_prompt.MultiPromptChain
      - langchain.chains.MultiRetrievalQAChain
      - langchain.chains.router.MultiRetrievalQAChain
      - langchain.chains.router.multi_retrieval_qa.MultiRetrievalQAChain
      - langchain.chains.MultiRouteChain
      - langchain.chains.router.MultiRouteChain
      - langchain.chains.router.base.MultiRouteChain
      - langchain.chains.NatBotChain
      - langchain.chains.natbot.base.NatBotChain
      - langchain_community.chains.natbot.NatBotChain
      - langchain_community.chains.natbot.base.NatBotChain
      - langchain.chains.NebulaGraphQAChain
      - langchain.chains.graph_qa.nebulagraph.NebulaGraphQAChain
      - langchain_community.chains.graph_qa.nebulagraph.NebulaGraphQAChain
      - langchain.chains.OntotextGraphDBQAChain
      - langchain.chains.graph_qa.ontotext_graphdb.OntotextGraphDBQAChain
      - langchain_community.chains.graph_qa.ontotext_graphdb.OntotextGraphDBQAChain
      - langchain.chains.OpenAIModerationChain
      - langchain.chains.moderation.OpenAIModerationChain
      - langchain.chains.OpenAPIEndpointChain
      - langchain.chains.api.openapi.chain.OpenAPIEndpointChain
      - langchain_community.chains.openapi.chain.OpenAPIEndpointChain
      - langchain.chains.QAGenerationChain
      - langchain.chains.qa_generation.base.QAGenerationChain
      - langchain.chains.ReduceDocumentsChain
      - langchain.chains.combine_documents.reduce.ReduceDocumentsChain
      - langchain.chains.RefineDocumentsChain
      - langchain.chains.combine_documents.refine.RefineDocumentsChain
      - langchain.chains.RetrievalQA
      - langchain.chains.retrieval_qa.base.RetrievalQA
      - langchain.chains.RetrievalQAWithSourcesChain
      - langchain.chains.qa_with_sources.retrieval.RetrievalQAWithSourcesChain
      - langchain.chains.RouterChain
      - langchain.chains.router.RouterChain
      - langchain.chains.router.base.RouterChain
      - langchain.chains.SequentialChain
      - langchain.chains.sequential.SequentialChain
      - langchain.chains.SimpleSequentialChain
      - langchain.chains.sequential.SimpleSequentialChain
      - langchain.chains.StuffDocumentsChain
      - langchain.chains.combine_documents.stuff.StuffDocumentsChain
      - langchain.chains.TransformChain
      - langchain.chains.transform.TransformChain
      - langchain.chains.api.openapi.requests_chain.APIRequesterChain
      - langchain_community.chains.openapi.requests_chain.APIRequesterChain
      - langchain.chains.api.openapi.response_chain.APIResponderChain
      - langchain_community.chains.openapi.response_chain.APIResponderChain
      - langchain.chains.base.Chain
      - langchain.chains.combine_documents.base.BaseCombineDocumentsChain
      - langchain.chains.conversational_retrieval.base.BaseConversationalRetrievalChain
      - langchain.chains.elasticsearch_database.ElasticsearchDatabaseChain
      - langchain.chains.elasticsearch_database.base.ElasticsearchDatabaseChain
      - langchain.chains.flare.base.QuestionGeneratorChain
      - langchain.chains.graph_qa.gremlin.GremlinQAChain
      - langchain_community.chains.graph_qa.gremlin.GremlinQAChain
      - langchain.chains.openai_functions.openapi.SimpleRequestChain
      - langchain.chains.qa_with_sources.base.BaseQAWithSourcesChain
      - langchain.chains.retrieval_qa.base.BaseRetrievalQA
      - langchain.chains.router.embedding_router.EmbeddingRouterChain
      - langchain.evaluation.ContextQAEvalChain
      - langchain.evaluation.qa.ContextQAEvalChain
      - langchain.evaluation.qa.eval_chain.ContextQAEvalChain
      - langchain.evaluation.CotQAEvalChain
      - langchain.evaluation.qa.CotQAEvalChain
      - langchain.evaluation.qa.eval_chain.CotQAEvalChain
      - langchain.evaluation.CriteriaEvalChain
      - langchain.evaluation.criteria.CriteriaEvalChain
      - langchain.evaluation.criteria.eval_chain.CriteriaEvalChain
      - langchain.evaluation.EmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.EmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.base.EmbeddingDistanceEvalChain
      - langchain.evaluation.LabeledCriteriaEvalChain
      - langchain.evaluation.criteria.LabeledCriteriaEvalChain
      - langchain.evaluation.criteria.eval_chain.LabeledCriteriaEvalChain
      - langchain.evaluation.LabeledPairwiseStringEvalChain
      - langchain.evaluation.comparison.LabeledPairwiseStringEvalChain
      - langchain.evaluation.comparison.eval_chain.LabeledPairwiseStringEvalChain
      - langchain.evaluation.LabeledScoreStringEvalChain
      - langchain.evaluation.scoring.LabeledScoreStringEvalChain
      - langchain.evaluation.scoring.eval_chain.LabeledScoreStringEvalChain
      - langchain.evaluation.PairwiseEmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.PairwiseEmbeddingDistanceEvalChain
      - langchain.evaluation.embedding_distance.base.PairwiseEmbeddingDistanceEvalChain
      - langchain.evaluation.PairwiseStringDistanceEvalChain
      - langchain.evaluation.string_distance.PairwiseStringDistanceEvalChain
      - langchain.evaluation.string_distance.base.PairwiseStringDistanceEvalChain
      - langchain.evaluation.PairwiseStringEvalChain
      - langchain.evaluation.comparison.PairwiseStringEvalChain
      - langchain.evaluation.comparison.eval_chain.PairwiseStringEvalChain
      - langchain.evaluation.QAEvalChain
      - langchain.evaluation.qa.QAEvalChain
      - langchain.evaluation.qa.eval_chain.QAEvalChain
      - langchain.evaluation.ScoreStringEvalChain
      - langchain.evaluation.scoring.ScoreStringEvalChain
      - langchain.evaluation.scoring.eval_chain.ScoreStringEvalChain
      - langchain.evaluation.StringDistanceEvalChain
      - langchain.evaluation.string_distance.StringDistanceEvalChain
      - langchain.evaluation.string_distance.base.StringDistanceEvalChain
      - langchain.evaluation.TrajectoryEvalChain
      - langchain.evaluation.agents.TrajectoryEvalChain
      - langchain.evaluation.agents.trajectory_eval_chain.TrajectoryEvalChain
      - langchain.evaluation.qa.QAGenerateChain
      - langchain.evaluation.qa.generate_chain.QAGenerateChain
      - langchain.evaluation.schema.LLMEvalChain
      - langchain.smith.evaluation.StringRunEvaluatorChain
      - langchain.smith.evaluation.string_run_evaluator.StringRunEvaluatorChain
      - langchain_community.chains.PebbloRetrievalQA
      - langchain_community.chains.pebblo_retrieval.base.PebbloRetrievalQA
      - langchain_community.chains.graph_qa.memgraph.MemgraphQAChain
  BaseLLM_and_others:
    traced:
      - langchain.Anthropic
      - langchain.llms.Anthropic
      - langchain.llms.anthropic.Anthropic
      - langchain_community.llms.Anthropic
      - langchain_community.llms.anthropic.Anthropic
      - langchain.Banana
      - langchain.llms.Banana
      - langchain.llms.bananadev.Banana
      - langchain_community.llms.Banana
      - langchain_community.llms.bananadev.Banana
      - langchain.CerebriumAI
      - langchain.llms.CerebriumAI
      - langchain.llms.cerebriumai.CerebriumAI
      - langchain_community.llms.CerebriumAI
      - langchain_community.llms.cerebriumai.CerebriumAI
      - langchain.Cohere
      - langchain.llms.Cohere
      - langchain.llms.cohere.Cohere
      - langchain_community.llms.Cohere
      - langchain_community.llms.cohere.Cohere
      - langchain.ForefrontAI
      - langchain.llms.ForefrontAI
      - langchain.llms.forefrontai.ForefrontAI
      - langchain_community.llms.ForefrontAI
      - langchain_community.llms.forefrontai.ForefrontAI
      - langchain.GooseAI
      - langchain.llms.GooseAI
      - langchain.llms.gooseai.GooseAI
      - langchain_community.llms.GooseAI
      - langchain_community.llms.gooseai.GooseAI
      - langchain.HuggingFaceHub
      - langchain.llms.HuggingFaceHub
      - langchain.llms.huggingface_hub.HuggingFaceHub
      - langchain_community.llms.HuggingFaceHub
      - langchain_community.llms.huggingface_hub.HuggingFaceHub
      - langchain.HuggingFacePipeline
      - langchain.llms.HuggingFacePipeline
      - langchain.llms.huggingface_pipeline.HuggingFacePipeline
      - langchain_community.llms.HuggingFacePipeline
      - langchain_community.llms.huggingface_pipeline.HuggingFacePipeline
      - langchain.HuggingFaceTextGenInference
      - langchain.llms.HuggingFaceTextGenInference
      - langchain.llms.huggingface_text_gen_inference.HuggingFaceTextGenInference
      - langchain_community.llms.HuggingFaceTextGenInference
      - langchain_community.llms.huggingface_text_gen_inference.HuggingFaceTextGenInference
      - langchain.LlamaCpp
      - langchain.llms.LlamaCpp
      - langchain.llms.llamacpp.LlamaCpp
      - langchain_community.llms.LlamaCpp
      - langchain_community.llms.llamacpp.LlamaCpp
      - langchain.Modal
      - langchain.llms.Modal
      - langchain.llms.modal.Modal
      - langchain_community.llms.Modal
      - langchain_community.llms.modal.Modal
      - langchain.OpenAI
      - langchain.llms.OpenAI
      - langchain.llms.openai.OpenAI
      - langchain_community.llms.OpenAI
      - langchain_community.llms.openai.OpenAI
      - langchain.Petals
      - langchain.llms.Petals
      - langchain.llms.petals.Petals
      - langchain_community.llms.Petals
      - langchain_community.llms.petals.Petals
      - langchain.PipelineAI
      - langchain.llms.PipelineAI
      - langchain.llms.pipelineai.PipelineAI
      - langchain_community.llms.PipelineAI
      - langchain_community.llms.pipelineai.PipelineAI
      - langchain.SagemakerEndpoint
      - langchain.llms.SagemakerEndpoint
      - langchain.llms.sagemaker_endpoint.SagemakerEndpoint
      - langchain_community.llms.SagemakerEndpoint
      - langchain_community.llms.sagemaker_endpoint.SagemakerEndpoint
      - langchain.StochasticAI
      - langchain.llms.StochasticAI
      - langchain.llms.stochasticai.StochasticAI
      - langchain_community.llms.StochasticAI
      - langchain_community.llms.stochasticai.StochasticAI
      - langchain.Writer
      - langchain.llms.Writer
      - langchain.llms.writer.Writer
      - langchain_community.llms.Writer
      - langchain_community.llms.writer.Writer
      - langchain.embeddings.SelfHostedEmbeddings
      - langchain.embeddings.self_hosted.SelfHostedEmbeddings
      - langchain_community.embeddings.SelfHostedEmbeddings
      - langchain_community.embeddings.self_hosted.SelfHostedEmbeddings
      - langchain.embeddings.SelfHostedHuggingFaceEmbeddings
      - langchain.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceEmbeddings
      - langchain_community.embeddings.SelfHostedHuggingFaceEmbeddings
      - langchain_community.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceEmbeddings
      - langchain.embeddings.SelfHostedHuggingFaceInstructEmbeddings
      - langchain.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceInstructEmbeddings
      - langchain_community.embeddings.SelfHostedHuggingFaceInstructEmbeddings
      - langchain_community.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceInstructEmbeddings
      - langchain.llms.AI21
      - langchain.llms.ai21.AI21
      - langchain_community.llms.AI21
      - langchain_community.llms.ai21.AI21
      - langchain.llms.AlephAlpha
      - langchain.llms.aleph_alpha.AlephAlpha
      - langchain_community.llms.AlephAlpha
      - langchain_community.llms.aleph_alpha.AlephAlpha
      - langchain.llms.AmazonAPIGateway
      - langchain.llms.amazon_api_gateway.AmazonAPIGateway
      - langchain_community.llms.AmazonAPIGateway
      - langchain_community.llms.amazon_api_gateway.AmazonAPIGateway
      - langchain.llms.Anyscale
      - langchain.llms.anyscale.Anyscale
      - langchain_community.llms.Anyscale
      - langchain_community.llms.anyscale.Anyscale
      - langchain.llms.Arcee
      - langchain.llms.arcee.Arcee
      - langchain_community.llms.Arcee
      - langchain_community.llms.arcee.Arcee
      - langchain.llms.Aviary
      - langchain.llms.aviary.Aviary
      - langchain_community.llms.Aviary
      - langchain_community.llms.aviary.Aviary
      - langchain.llms.AzureMLOnlineEndpoint
      - langchain.llms.azureml_endpoint.AzureMLOnlineEndpoint
      - langchain_community.llms.AzureMLOnlineEndpoint
      - langchain_community.llms.azureml_endpoint.AzureMLOnlineEndpoint
      - langchain.llms.AzureOpenAI
      - langchain.llms.openai.AzureOpenAI
      - langchain_community.llms.AzureOpenAI
      - langchain_community.llms.openai.AzureOpenAI
      - langchain.llms.BaseLLM
      - langchain.llms.base.BaseLLM
      - langchain_community.llms.BaseLLM
      - langchain_core.language_models.BaseLLM
      - langchain_core.language_models.llms.BaseLLM
      - langchain.llms.Beam
      - langchain.llms.beam.Beam
      - langchain_community.llms.Beam
      - langchain_community.llms.beam.Beam
      - langchain.llms.Bedrock
      - langchain.llms.bedrock.Bedrock
      - langchain_community.llms.Bedrock
      - langchain_community.llms.bedrock.Bedrock
      - langchain.llms.CTransformers
      - langchain.llms.ctransformers.CTransformers
      - langchain_community.llms.CTransformers
      - langchain_community.llms.ctransformers.CTransformers
      - langchain.llms.CTranslate2
      - langchain.llms.ctranslate2.CTranslate2
      - langchain_community.llms.CTranslate2
      - langchain_community.llms.ctranslate2.CTranslate2
      - langchain.llms.ChatGLM
      - langchain.llms.chatglm.ChatGLM
      - langchain_community.llms.ChatGLM
      - langchain_community.llms.chatglm.ChatGLM
      - langchain.llms.Clarifai
      - langchain.llms.clarifai.Clarifai
      - langchain_community.llms.Clarifai
      - langchain_community.llms.clarifai.Clarifai
      - langchain.llms.Databricks
      - langchain.llms.databricks.Databricks
      - langchain_community.llms.Databricks
      - langchain_community.llms.databricks.Databricks
      - langchain.llms.DeepInfra
      - langchain.llms.deepinfra.DeepInfra
      - langchain_community.llms.DeepInfra
      - langchain_community.llms.deepinfra.DeepInfra
      - langchain.llms.DeepSparse
      - langchain.llms.deepsparse.DeepSparse
      - langchain_community.llms.DeepSparse
      - langchain_community.llms.deepsparse.DeepSparse
      - langchain.llms.EdenAI
      - langchain.llms.edenai.EdenAI
      - langchain_community.llms.EdenAI
      - langchain_community.llms.edenai.EdenAI
      - langchain.llms.FakeListLLM
      - langchain.llms.fake.FakeListLLM
      - langchain_community.llms.FakeListLLM
      - langchain_community.llms.fake.FakeListLLM
      - langchain.llms.Fireworks
      - langchain.llms.fireworks.Fireworks
      - langchain_community.llms.Fireworks
      - langchain_community.llms.fireworks.Fireworks
      - langchain.llms.GPT4All
      - langchain.llms.gpt4all.GPT4All
      - langchain_community.llms.GPT4All
      - langchain_community.llms.gpt4all.GPT4All
      - langchain.llms.GigaChat
      - langchain.llms.gigachat.GigaChat
      - langchain_community.llms.GigaChat
      - langchain_community.llms.gigachat.GigaChat
      - langchain.llms.GooglePalm
      - langchain.llms.google_palm.GooglePalm
      - langchain_community.llms.GooglePalm
      - langchain_community.llms.google_palm.GooglePalm
      - langchain.llms.GradientLLM
      - langchain.llms.gradient_ai.GradientLLM
      - langchain_community.llms.GradientLLM
      - langchain_community.llms.gradient_ai.GradientLLM
      - langchain.llms.HuggingFaceEndpoint
      - langchain.llms.huggingface_endpoint.HuggingFaceEndpoint
      - langchain_community.llms.HuggingFaceEndpoint
      - langchain_community.llms.huggingface_endpoint.HuggingFaceEndpoint
      - langchain.llms.HumanInputLLM
      - langchain.llms.human.HumanInputLLM
      - langchain_community.llms.HumanInputLLM
      - langchain_community.llms.human.HumanInputLLM
      - langchain.llms.JavelinAIGateway
      - langchain.llms.javelin_ai_gateway.JavelinAIGateway
      - langchain_community.llms.JavelinAIGateway
      - langchain_community.llms.javelin_ai_gateway.JavelinAIGateway
      - langchain.llms.KoboldApiLLM
      - langchain.llms.koboldai.KoboldApiLLM
      - langchain_community.llms.KoboldApiLLM
      - langchain_community.llms.koboldai.KoboldApiLLM
      - langchain.llms.ManifestWrapper
      - langchain.llms.manifest.ManifestWrapper
      - langchain_community.llms.ManifestWrapper
      - langchain_community.llms.manifest.ManifestWrapper
      - langchain.llms.Minimax
      - langchain.llms.minimax.Minimax
      - langchain_community.llms.Minimax
      - langchain_community.llms.minimax.Minimax
      - langchain.llms.MlflowAIGateway
      - langchain.llms.mlflow_ai_gateway.MlflowAIGateway
      - langchain_community.llms.MlflowAIGateway
      - langchain_community.llms.mlflow_ai_gateway.MlflowAIGateway
      - langchain.llms.MosaicML
      - langchain.llms.mosaicml.MosaicML
      - langchain_community.llms.MosaicML
      - langchain_community.llms.mosaicml.MosaicML
      - langchain.llms.NIBittensorLLM
      - langchain.llms.bittensor.NIBittensorLLM
      - langchain_community.llms.NIBittensorLLM
      - langchain_community.llms.bittensor.NIBittensorLLM
      - langchain.llms.NLPCloud
      - langchain.llms.nlpcloud.NLPCloud
      - langchain_community.llms.NLPCloud
      - langchain_community.llms.nlpcloud.NLPCloud
      - langchain.llms.Nebula
      - langchain.llms.symblai_nebula.Nebula
      - langchain_community.llms.Nebula
      - langchain_community.llms.symblai_nebula.Nebula
      - langchain.llms.OctoAIEndpoint
      - langchain.llms.octoai_endpoint.OctoAIEndpoint
      - langchain_community.llms.OctoAIEndpoint
      - langchain_community.llms.octoai_endpoint.OctoAIEndpoint
      - langchain.llms.Ollama
      - langchain.llms.ollama.Ollama
      - langchain_community.llms.Ollama
      - langchain_community.llms.ollama.Ollama
      - langchain.llms.OpaquePrompts
      - langchain.llms.opaqueprompts.OpaquePrompts
      - langchain_community.llms.OpaquePrompts
      - langchain_community.llms.opaqueprompts.OpaquePrompts
      - langchain.llms.OpenAIChat
      - langchain.llms.openai.OpenAIChat
      - langchain_community.llms.OpenAIChat
      - langchain_community.llms.openai.OpenAIChat
      - langchain.llms.OpenLLM
      - langchain.llms.openllm.OpenLLM
      - langchain_community.llms.OpenLLM
      - langchain_community.llms.openllm.OpenLLM
      - langchain.llms.OpenLM
      - langchain.llms.openlm.OpenLM
      - langchain_community.llms.OpenLM
      - langchain_community.llms.openlm.OpenLM
      - langchain.llms.PaiEasEndpoint
      - langchain.llms.pai_eas_endpoint.PaiEasEndpoint
      - langchain_community.llms.PaiEasEndpoint
      - langchain_community.llms.pai_eas_endpoint.PaiEasEndpoint
      - langchain.llms.Predibase
      - langchain.llms.predibase.Predibase
      - langchain_community.llms.Predibase
      - langchain_community.llms.predibase.Predibase
      - langchain.llms.PredictionGuard
      - langchain.llms.predictionguard.PredictionGuard
      - langchain_community.llms.PredictionGuard
      - langchain_community.llms.predictionguard.PredictionGuard
      - langchain.llms.PromptLayerOpenAI
      - langchain.llms.promptlayer_openai.PromptLayerOpenAI
      - langchain_community.llms.PromptLayerOpenAI
      - langchain_community.llms.promptlayer_openai.PromptLayerOpenAI
      - langchain.llms.PromptLayerOpenAIChat
      - langchain.llms.promptlayer_openai.PromptLayerOpenAIChat
      - langchain_community.llms.PromptLayerOpenAIChat
      - langchain_community.llms.promptlayer_openai.PromptLayerOpenAIChat
      - langchain.llms.QianfanLLMEndpoint
      - langchain.llms.baidu_qianfan_endpoint.QianfanLLMEndpoint
      - langchain_community.llms.QianfanLLMEndpoint
      - langchain_community.llms.baidu_qianfan_endpoint.QianfanLLMEndpoint
      - langchain.llms.RWKV
      - langchain.llms.rwkv.RWKV
      - langchain_community.llms.RWKV
      - langchain_community.llms.rwkv.RWKV
      - langchain.llms.Replicate
      - langchain.llms.replicate.Replicate
      - langchain_community.llms.Replicate
      - langchain_community.llms.replicate.Replicate
      - langchain.llms.SelfHostedHuggingFaceLLM
      - langchain.llms.self_hosted_hugging_face.SelfHostedHuggingFaceLLM
      - langchain_community.llms.SelfHostedHuggingFaceLLM
      - langchain_community.llms.self_hosted_hugging_face.SelfHostedHuggingFaceLLM
      - langchain.llms.SelfHostedPipeline
      - langchain.llms.self_hosted.SelfHostedPipeline
      - langchain_community.llms.SelfHostedPipeline
      - langchain_community.llms.self_hosted.SelfHostedPipeline
      - langchain.llms.TextGen
      - langchain.llms.textgen.TextGen
      - langchain_community.llms.TextGen
      - langchain_community.llms.textgen.TextGen
      - langchain.llms.TitanTakeoff
      - langchain.llms.TitanTakeoffPro
      - langchain.llms.titan_takeoff.TitanTakeoff
      - langchain.llms.titan_takeoff_pro.TitanTakeoffPro
      - langchain_community.llms.TitanTakeoff
      - langchain_community.llms.TitanTakeoffPro
      - langchain_community.llms.titan_takeoff.TitanTakeoff
      - langchain.llms.Tongyi
      - langchain.llms.tongyi.Tongyi
      - langchain_community.llms.Tongyi
      - langchain_community.llms.tongyi.Tongyi
      - langchain.llms.VLLM
      - langchain.llms.vllm.VLLM
      - langchain_community.llms.VLLM
      - langchain_community.llms.vllm.VLLM
      - langchain.llms.VLLMOpenAI
      - langchain.llms.vllm.VLLMOpenAI
      - langchain_community.llms.VLLMOpenAI
      - langchain_community.llms.vllm.VLLMOpenAI
      - langchain.llms.VertexAI
      - langchain.llms.vertexai.VertexAI
      - langchain_community.llms.VertexAI
      - langchain_community.llms.vertexai.VertexAI
      - langchain.llms.VertexAIModelGarden
      - langchain.llms.vertexai.VertexAIModelGarden
      - langchain_community.llms.VertexAIModelGarden
      - langchain_community.llms.vertexai.VertexAIModelGarden
      - langchain.llms.VolcEngineMaasLLM
      - langchain.llms.volcengine_maas.VolcEngineMaasLLM
      - langchain_community.llms.VolcEngineMaasLLM
      - langchain_community.llms.volcengine_maas.VolcEngineMaasLLM
      - langchain.llms.WatsonxLLM
      - langchain.llms.watsonxllm.WatsonxLLM
      - langchain_community.llms.WatsonxLLM
      - langchain_community.llms.watsonxllm.WatsonxLLM
      - langchain.llms.Xinference
      - langchain.llms.xinference.Xinference
      - langchain_community.llms.Xinference
      - langchain_community.llms.xinference.Xinference
      - langchain.llms.YandexGPT
      - langchain.llms.yandex.YandexGPT
      - langchain_community.llms.YandexGPT
      - langchain_community.llms.yandex.YandexGPT
      - langchain.llms.base.LLM
      - langchain_core.language_models.LLM
      - langchain_core.language_models.llms.LLM
      - langchain.llms.cloudflare_workersai.CloudflareWorkersAI
      - langchain_community.llms.cloudflare_workersai.CloudflareWorkersAI
      - langchain.llms.fake.FakeStreamingListLLM
      - langchain_community.llms.fake.FakeStreamingListLLM
      - langchain.llms.mlflow.Mlflow
      - langchain_community.llms.Mlflow
      - langchain_community.llms.mlflow.Mlflow
      - langchain.llms.openai.BaseOpenAI
      - langchain_community.llms.openai.BaseOpenAI
      - langchain.llms.together.Together
      - langchain_community.llms.Together
      - langchain_community.llms.together.Together
      - langchain_community.llms.Aphrodite
      - langchain_community.llms.aphrodite.Aphrodite
      - langchain_community.llms.BaichuanLLM
      - langchain_community.llms.baichuan.BaichuanLLM
      - langchain_community.llms.BigdlLLM
      - langchain_community.llms.bigdl_llm.BigdlLLM
      - langchain_community.llms.Friendli
      - langchain_community.llms.friendli.Friendli
      - langchain_community.llms.IpexLLM
      - langchain_community.llms.ipex_llm.IpexLLM
      - langchain_community.llms.Konko
      - langchain_community.llms.konko.Konko
      - langchain_community.llms.Llamafile
      - langchain_community.llms.llamafile.Llamafile
      - langchain_community.llms.MLXPipeline
      - langchain_community.llms.mlx_pipeline.MLXPipeline
      - langchain_community.llms.OCIGenAI
      - langchain_community.llms.oci_generative_ai.OCIGenAI
      - langchain_community.llms.OCIModelDeploymentLLM
      - langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentLLM
      - langchain_community.llms.OCIModelDeploymentTGI
      - langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentTGI
      - langchain_community.llms.OCIModelDeploymentVLLM
      - langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentVLLM
      - langchain_community.llms.Outlines
      - langchain_community.llms.outlines.Outlines
      - langchain_community.llms.SambaNovaCloud
      - langchain_community.llms.sambanova.SambaNovaCloud
      - langchain_community.llms.SambaStudio
      - langchain_community.llms.sambanova.SambaStudio
      - langchain_community.llms.SparkLLM
      - langchain_community.llms.sparkllm.SparkLLM
      - langchain_community.llms.WeightOnlyQuantPipeline
      - langchain_community.llms.weight_only_quantization.WeightOnlyQuantPipeline
      - langchain_community.llms.YiLLM
      - langchain_community.llms.yi.YiLLM
      - langchain_community.llms.You
      - langchain_community.llms.you.You
      - langchain_community.llms.Yuan2
      - langchain_community.llms.yuan2.Yuan2
      - langchain_community.llms.chatglm3.ChatGLM3
      - langchain_community.llms.exllamav2.ExLlamaV2
      - langchain_community.llms.layerup_security.LayerupSecurity
      - langchain_community.llms.moonshot.Moonshot
      - langchain_community.llms.solar.Solar
      - langchain_core.language_models.FakeListLLM
      - langchain_core.language_models.fake.FakeListLLM
      - langchain_core.language_models.FakeStreamingListLLM
      - langchain_core.language_models.fake.FakeStreamingListLLM
  BasePromptTemplate_and_others_2:
    traced:
      - langchain.BasePromptTemplate
      - langchain.prompts.BasePromptTemplate
      - langchain.prompts.base.BasePromptTemplate
      - langchain.schema.BasePromptTemplate
      - langchain.schema.prompt_template.BasePromptTemplate
      - langchain_core.prompts.BasePromptTemplate
      - langchain_core.prompts.base.BasePromptTemplate
      - langchain.FewShotPromptTemplate
      - langchain.chains.constitutional_ai.prompts.FewShotPromptTemplate
      - langchain.prompts.FewShotPromptTemplate
      - langchain.prompts.few_shot.FewShotPromptTemplate
      - langchain_core.prompts.FewShotPromptTemplate
      - langchain_core.prompts.few_shot.FewShotPromptTemplate
      - langchain.Prompt
      - langchain.PromptTemplate
      - langchain.agents.react.textworld_prompt.PromptTemplate
      - langchain.agents.react.wiki_prompt.PromptTemplate
      - langchain.agents.self_ask_with_search.prompt.PromptTemplate
      - langchain.chains.api.prompt.PromptTemplate
      - langchain.chains.chat_vector_db.prompts.PromptTemplate
      - langchain.chains.constitutional_ai.prompts.PromptTemplate
      - langchain.chains.conversation.prompt.PromptTemplate
      - langchain.chains.conversational_retrieval.prompts.PromptTemplate
      - langchain.chains.elasticsearch_database.prompts.PromptTemplate
      - langchain.chains.hyde.prompts.PromptTemplate
      - langchain.chains.llm_checker.prompt.PromptTemplate
      - langchain.chains.llm_math.prompt.PromptTemplate
      - langchain.chains.natbot.prompt.PromptTemplate
      - langchain.chains.qa_generation.prompt.PromptTemplate
      - langchain.chains.qa_with_sources.map_reduce_prompt.PromptTemplate
      - langchain.chains.qa_with_sources.refine_prompts.PromptTemplate
      - langchain.chains.qa_with_sources.stuff_prompt.PromptTemplate
      - langchain.chains.query_constructor.prompt.PromptTemplate
      - langchain.chains.question_answering.map_reduce_prompt.PromptTemplate
      - langchain.chains.question_answering.map_rerank_prompt.PromptTemplate
      - langchain.chains.question_answering.refine_prompts.PromptTemplate
      - langchain.chains.question_answering.stuff_prompt.PromptTemplate
      - langchain.chains.retrieval_qa.prompt.PromptTemplate
      - langchain.chains.sql_database.prompt.PromptTemplate
      - langchain.chains.summarize.map_reduce_prompt.PromptTemplate
      - langchain.chains.summarize.refine_prompts.PromptTemplate
      - langchain.chains.summarize.stuff_prompt.PromptTemplate
      - langchain.evaluation.criteria.prompt.PromptTemplate
      - langchain.evaluation.qa.eval_prompt.PromptTemplate
      - langchain.evaluation.qa.generate_prompt.PromptTemplate
      - langchain.indexes.prompts.entity_extraction.PromptTemplate
      - langchain.indexes.prompts.entity_summarization.PromptTemplate
      - langchain.indexes.prompts.knowledge_triplet_extraction.PromptTemplate
      - langchain.memory.prompt.PromptTemplate
      - langchain.output_parsers.prompts.PromptTemplate
      - langchain.prompts.Prompt
      - langchain.prompts.PromptTemplate
      - langchain.prompts.prompt.Prompt
      - langchain.prompts.prompt.PromptTemplate
      - langchain_community.agent_toolkits.openapi.planner_prompt.PromptTemplate
      - langchain_community.chains.graph_qa.prompts.PromptTemplate
      - langchain_core.prompts.PromptTemplate
      - langchain_core.prompts.prompt.PromptTemplate
      - langchain.agents.AgentOutputParser
      - langchain.agents.agent.AgentOutputParser
      - langchain.agents.agent.MultiActionAgentOutputParser
      - langchain.agents.chat.output_parser.ChatOutputParser
      - langchain.agents.conversational.output_parser.ConvoOutputParser
      - langchain.agents.conversational_chat.output_parser.ConvoOutputParser
      - langchain.agents.mrkl.output_parser.MRKLOutputParser
      - langchain.agents.output_parsers.JSONAgentOutputParser
      - langchain.agents.output_parsers.json.JSONAgentOutputParser
      - langchain.agents.output_parsers.OpenAIFunctionsAgentOutputParser
      - langchain.agents.output_parsers.openai_functions.OpenAIFunctionsAgentOutputParser
      - langchain.agents.output_parsers.ReActJsonSingleInputOutputParser
      - langchain.agents.output_parsers.react_json_single_input.ReActJsonSingleInputOutputParser
      - langchain.agents.output_parsers.ReActSingleInputOutputParser
      - langchain.agents.output_parsers.react_single_input.ReActSingleInputOutputParser
      - langchain.agents.output_parsers.SelfAskOutputParser
      - langchain.agents.output_parsers.self_ask.SelfAskOutputParser
      - langchain.agents.self_ask_with_search.output_parser.SelfAskOutputParser
      - langchain.agents.output_parsers.ToolsAgentOutputParser
      - langchain.agents.output_parsers.tools.ToolsAgentOutputParser
      - langchain.agents.output_parsers.XMLAgentOutputParser
      - langchain.agents.output_parsers.xml.XMLAgentOutputParser
      - langchain.agents.output_parsers.openai_tools.OpenAIToolsAgentOutputParser
      - langchain.agents.react.output_parser.ReActOutputParser
      - langchain.agents.schema.AgentScratchPadChatPromptTemplate
      - langchain.agents.structured_chat.output_parser.StructuredChatOutputParser
      - langchain.agents.structured_chat.output_parser.StructuredChatOutputParserWithRetries
      - langchain.chains.api.openapi.requests_chain.APIRequesterOutputParser
      - langchain_community.chains.openapi.requests_chain.APIRequesterOutputParser
      - langchain.chains.api.openapi.response_chain.APIResponderOutputParser
      - langchain_community.chains.openapi.response_chain.APIResponderOutputParser
      - langchain.chains.flare.prompts.FinishedOutputParser
      - langchain.chains.qa_generation.prompt.ChatPromptTemplate
      - langchain.chains.question_answering.map_reduce_prompt.ChatPromptTemplate
      - langchain.chains.question_answering.refine_prompts.ChatPromptTemplate
      - langchain.chains.question_answering.stuff_prompt.ChatPromptTemplate
      - langchain.evaluation.agents.trajectory_eval_prompt.ChatPromptTemplate
      - langchain.evaluation.comparison.prompt.ChatPromptTemplate
      - langchain.evaluation.scoring.prompt.ChatPromptTemplate
      - langchain.prompts.ChatPromptTemplate
      - langchain.prompts.chat.ChatPromptTemplate
      - langchain_core.prompts.ChatPromptTemplate
      - langchain_core.prompts.chat.ChatPromptTemplate
      - langchain.chains.query_constructor.base.StructuredQueryOutputParser
      - langchain.chains.question_answering.map_rerank_prompt.RegexParser
      - langchain.output_parsers.RegexParser
      - langchain.output_parsers.regex.RegexParser
      - langchain.chains.router.llm_router.RouterOutputParser
      - langchain.chains.sql_database.prompt.CommaSeparatedListOutputParser
      - langchain.output_parsers.CommaSeparatedListOutputParser
      - langchain.output_parsers.list.CommaSeparatedListOutputParser
      - langchain_core.output_parsers.CommaSeparatedListOutputParser
      - langchain_core.output_parsers.list.CommaSeparatedListOutputParser
      - langchain.chat_models.AzureChatOpenAI
      - langchain.chat_models.azure_openai.AzureChatOpenAI
      - langchain_community.chat_models.AzureChatOpenAI
      - langchain_community.chat_models.azure_openai.AzureChatOpenAI
      - langchain.chat_models.ChatAnyscale
      - langchain.chat_models.anyscale.ChatAnyscale
      - langchain_community.chat_models.ChatAnyscale
      - langchain_community.chat_models.anyscale.ChatAnyscale
      - langchain.chat_models.ChatBaichuan
      - langchain.chat_models.baichuan.ChatBaichuan
      - langchain_community.chat_models.ChatBaichuan
      - langchain_community.chat_models.baichuan.ChatBaichuan
      - langchain.chat_models.ChatEverlyAI
      - langchain.chat_models.everlyai.ChatEverlyAI
      - langchain_community.chat_models.ChatEverlyAI
      - langchain_community.chat_models.everlyai.ChatEverlyAI
      - langchain.chat_models.ChatGooglePalm
      - langchain.chat_models.google_palm.ChatGooglePalm
      - langchain_community.chat_models.ChatGooglePalm
      - langchain_community.chat_models.google_palm.ChatGooglePalm
      - langchain.chat_models.ChatHunyuan
      - langchain.chat_models.hunyuan.ChatHunyuan
      - langchain_community.chat_models.ChatHunyuan
      - langchain_community.chat_models.hunyuan.ChatHunyuan
      - langchain.chat_models.ChatJavelinAIGateway
      - langchain.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain_community.chat_models.ChatJavelinAIGateway
      - langchain_community.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain.chat_models.ChatKonko
      - langchain.chat_models.konko.ChatKonko
      - langchain_community.chat_models.ChatKonko
      - langchain_community.chat_models.konko.ChatKonko
      - langchain.chat_models.ChatMLflowAIGateway
      - langchain.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain_community.chat_models.ChatMLflowAIGateway
      - langchain_community.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain.chat_models.ChatMlflow
      - langchain.chat_models.mlflow.ChatMlflow
      - langchain_community.chat_models.ChatMlflow
      - langchain_community.chat_models.mlflow.ChatMlflow
      - langchain.chat_models.ChatOpenAI
      - langchain.chat_models.openai.ChatOpenAI
      - langchain_community.chat_models.ChatOpenAI
      - langchain_community.chat_models.openai.ChatOpenAI
      - langchain.chat_models.ChatYandexGPT
      - langchain.chat_models.yandex.ChatYandexGPT
      - langchain_community.chat_models.ChatYandexGPT
      - langchain_community.chat_models.yandex.ChatYandexGPT
      - langchain.chat_models.ErnieBotChat
      - langchain.chat_models.ernie.ErnieBotChat
      - langchain_community.chat_models.ErnieBotChat
      - langchain_community.chat_models.ernie.ErnieBotChat
      - langchain.chat_models.FakeListChatModel
      - langchain.chat_models.fake.FakeListChatModel
      - langchain_community.chat_models.FakeListChatModel
      - langchain_community.chat_models.fake.FakeListChatModel
      - langchain.chat_models.HumanInputChatModel
      - langchain.chat_models.human.HumanInputChatModel
      - langchain_community.chat_models.HumanInputChatModel
      - langchain_community.chat_models.human.HumanInputChatModel
      - langchain.chat_models.JinaChat
      - langchain.chat_models.jinachat.JinaChat
      - langchain_community.chat_models.JinaChat
      - langchain_community.chat_models.jinachat.JinaChat
      - langchain.chat_models.MiniMaxChat
      - langchain.chat_models.minimax.MiniMaxChat
      - langchain_community.chat_models.MiniMaxChat
      - langchain_community.chat_models.minimax.MiniMaxChat
      - langchain.chat_models.PaiEasChatEndpoint
      - langchain.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain_community.chat_models.PaiEasChatEndpoint
      - langchain_community.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain.chat_models.PromptLayerChatOpenAI
      - langchain.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain_community.chat_models.PromptLayerChatOpenAI
      - langchain_community.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain.chat_models.QianfanChatEndpoint
      - langchain.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain_community.chat_models.QianfanChatEndpoint
      - langchain_community.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain.chat_models.VolcEngineMaasChat
      - langchain.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain_community.chat_models.VolcEngineMaasChat
      - langchain_community.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain_community.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain.chat_models.base.BaseChatModel
      - langchain_core.language_models.BaseChatModel
      - langchain_core.language_models.chat_models.BaseChatModel
      - langchain.chat_models.base.SimpleChatModel
      - langchain_core.language_models.SimpleChatModel
      - langchain_core.language_models.chat_models.SimpleChatModel
      - langchain.chat_models.fake.FakeMessagesListChatModel
      - langchain_community.chat_models.fake.FakeMessagesListChatModel
      - langchain.chat_models.tongyi.ChatTongyi
      - langchain_community.chat_models.ChatTongyi
      - langchain_community.chat_models.tongyi.ChatTongyi
      - langchain.evaluation.agents.trajectory_eval_chain.TrajectoryOutputParser
      - langchain.evaluation.comparison.eval_chain.PairwiseStringResultOutputParser
      - langchain.evaluation.criteria.eval_chain.CriteriaResultOutputParser
      - langchain.evaluation.scoring.eval_chain.ScoreStringResultOutputParser
      - langchain.output_parsers.BooleanOutputParser
      - langchain.output_parsers.boolean.BooleanOutputParser
      - langchain.output_parsers.CombiningOutputParser
      - langchain.output_parsers.combining.CombiningOutputParser
      - langchain.output_parsers.DatetimeOutputParser
      - langchain.output_parsers.datetime.DatetimeOutputParser
      - langchain.output_parsers.EnumOutputParser
      - langchain.output_parsers.enum.EnumOutputParser
      - langchain.output_parsers.GuardrailsOutputParser
      - langchain.output_parsers.rail_parser.GuardrailsOutputParser
      - langchain_community.output_parsers.rail_parser.GuardrailsOutputParser
      - langchain.output_parsers.JsonOutputKeyToolsParser
      - langchain.output_parsers.openai_tools.JsonOutputKeyToolsParser
      - langchain_core.output_parsers.JsonOutputKeyToolsParser
      - langchain_core.output_parsers.openai_tools.JsonOutputKeyToolsParser
      - langchain.output_parsers.JsonOutputToolsParser
      - langchain.output_parsers.openai_tools.JsonOutputToolsParser
      - langchain_core.output_parsers.JsonOutputToolsParser
      - langchain_core.output_parsers.openai_tools.JsonOutputToolsParser
      - langchain.output_parsers.ListOutputParser
      - langchain.output_parsers.list.ListOutputParser
      - langchain_core.output_parsers.ListOutputParser
      - langchain_core.output_parsers.list.ListOutputParser
      - langchain.output_parsers.MarkdownListOutputParser
      - langchain.output_parsers.list.MarkdownListOutputParser
      - langchain_core.output_parsers.MarkdownListOutputParser
      - langchain_core.output_parsers.list.MarkdownListOutputParser
      - langchain.output_parsers.NumberedListOutputParser
      - langchain.output_parsers.list.NumberedListOutputParser
      - langchain_core.output_parsers.NumberedListOutputParser
      - langchain_core.output_parsers.list.NumberedListOutputParser
      - langchain.output_parsers.OutputFixingParser
      - langchain.output_parsers.fix.OutputFixingParser
      - langchain.output_parsers.PandasDataFrameOutputParser
      - langchain.output_parsers.pandas_dataframe.PandasDataFrameOutputParser
      - langchain.output_parsers.PydanticOutputParser
      - langchain.output_parsers.pydantic.PydanticOutputParser
      - langchain_core.output_parsers.PydanticOutputParser
      - langchain_core.output_parsers.pydantic.PydanticOutputParser
      - langchain.output_parsers.PydanticToolsParser
      - langchain.output_parsers.openai_tools.PydanticToolsParser
      - langchain_core.output_parsers.PydanticToolsParser
      - langchain_core.output_parsers.openai_tools.PydanticToolsParser
      - langchain.output_parsers.RegexDictParser
      - langchain.output_parsers.regex_dict.RegexDictParser
      - langchain.output_parsers.RetryOutputParser
      - langchain.output_parsers.retry.RetryOutputParser
      - langchain.output_parsers.RetryWithErrorOutputParser
      - langchain.output_parsers.retry.RetryWithErrorOutputParser
      - langchain.output_parsers.StructuredOutputParser
      - langchain.output_parsers.structured.StructuredOutputParser
      - langchain.output_parsers.XMLOutputParser
      - langchain.output_parsers.xml.XMLOutputParser
      - langchain_core.output_parsers.XMLOutputParser
      - langchain_core.output_parsers.xml.XMLOutputParser
      - langchain.output_parsers.YamlOutputParser
      - langchain.output_parsers.yaml.YamlOutputParser
      - langchain.output_parsers.ernie_functions.JsonKeyOutputFunctionsParser
      - langchain_community.output_parsers.ernie_functions.JsonKeyOutputFunctionsParser
      - langchain.output_parsers.ernie_functions.JsonOutputFunctionsParser
      - langchain_community.output_parsers.ernie_functions.JsonOutputFunctionsParser
      - langchain.output_parsers.json.SimpleJsonOutputParser
      - langchain_core.output_parsers.JsonOutputParser
      - langchain_core.output_parsers.SimpleJsonOutputParser
      - langchain_core.output_parsers.json.JsonOutputParser
      - langchain_core.output_parsers.json.SimpleJsonOutputParser
      - langchain.output_parsers.openai_functions.JsonKeyOutputFunctionsParser
      - langchain_core.output_parsers.openai_functions.JsonKeyOutputFunctionsParser
      - langchain.output_parsers.openai_functions.JsonOutputFunctionsParser
      - langchain_core.output_parsers.openai_functions.JsonOutputFunctionsParser
      - langchain.prompts.BaseChatPromptTemplate
      - langchain.prompts.chat.BaseChatPromptTemplate
      - langchain_core.prompts.BaseChatPromptTemplate
      - langchain_core.prompts.chat.BaseChatPromptTemplate
      - langchain.prompts.FewShotChatMessagePromptTemplate
      - langchain.prompts.few_shot.FewShotChatMessagePromptTemplate
      - langchain_core.prompts.FewShotChatMessagePromptTemplate
      - langchain_core.prompts.few_shot.FewShotChatMessagePromptTemplate
      - langchain.prompts.FewShotPromptWithTemplates
      - langchain.prompts.few_shot_with_templates.FewShotPromptWithTemplates
      - langchain_core.prompts.FewShotPromptWithTemplates
      - langchain_core.prompts.few_shot_with_templates.FewShotPromptWithTemplates
      - langchain.prompts.StringPromptTemplate
      - langchain.prompts.base.StringPromptTemplate
      - langchain_core.prompts.StringPromptTemplate
      - langchain_core.prompts.string.StringPromptTemplate
      - langchain.retrievers.document_compressors.chain_extract.NoOutputParser
      - langchain.retrievers.multi_query.LineListOutputParser
      - langchain.retrievers.web_research.QuestionListOutputParser
      - langchain_community.retrievers.web_research.QuestionListOutputParser
      - langchain.schema.BaseOutputParser
      - langchain.schema.output_parser.BaseOutputParser
      - langchain_core.output_parsers.BaseOutputParser
      - langchain_core.output_parsers.base.BaseOutputParser
      - langchain.schema.StrOutputParser
      - langchain.schema.output_parser.NoOpOutputParser
      - langchain.schema.output_parser.StrOutputParser
      - langchain_core.output_parsers.StrOutputParser
      - langchain_core.output_parsers.string.StrOutputParser
      - langchain.schema.output_parser.BaseCumulativeTransformOutputParser
      - langchain_core.output_parsers.BaseCumulativeTransformOutputParser
      - langchain_core.output_parsers.transform.BaseCumulativeTransformOutputParser
      - langchain.schema.output_parser.BaseTransformOutputParser
      - langchain_core.output_parsers.BaseTransformOutputParser
      - langchain_core.output_parsers.transform.BaseTransformOutputParser
      - langchain_community.chat_models.ChatClovaX
      - langchain_community.chat_models.naver.ChatClovaX
      - langchain_community.chat_models.ChatCoze
      - langchain_community.chat_models.coze.ChatCoze
      - langchain_community.chat_models.ChatDeepInfra
      - langchain_community.chat_models.deepinfra.ChatDeepInfra
      - langchain_community.chat_models.ChatEdenAI
      - langchain_community.chat_models.edenai.ChatEdenAI
      - langchain_community.chat_models.ChatFriendli
      - langchain_community.chat_models.friendli.ChatFriendli
      - langchain_community.chat_models.ChatKinetica
      - langchain_community.chat_models.kinetica.ChatKinetica
      - langchain_community.chat_models.ChatLlamaCpp
      - langchain_community.chat_models.llamacpp.ChatLlamaCpp
      - langchain_community.chat_models.ChatMLX
      - langchain_community.chat_models.mlx.ChatMLX
      - langchain_community.chat_models.ChatMaritalk
      - langchain_community.chat_models.maritalk.ChatMaritalk
      - langchain_community.chat_models.ChatNebula
      - langchain_community.chat_models.symblai_nebula.ChatNebula
      - langchain_community.chat_models.ChatOCIGenAI
      - langchain_community.chat_models.oci_generative_ai.ChatOCIGenAI
      - langchain_community.chat_models.ChatOCIModelDeployment
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeployment
      - langchain_community.chat_models.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.ChatOctoAI
      - langchain_community.chat_models.octoai.ChatOctoAI
      - langchain_community.chat_models.ChatOutlines
      - langchain_community.chat_models.outlines.ChatOutlines
      - langchain_community.chat_models.ChatPremAI
      - langchain_community.chat_models.premai.ChatPremAI
      - langchain_community.chat_models.ChatReka
      - langchain_community.chat_models.reka.ChatReka
      - langchain_community.chat_models.ChatSnowflakeCortex
      - langchain_community.chat_models.snowflake.ChatSnowflakeCortex
      - langchain_community.chat_models.ChatSparkLLM
      - langchain_community.chat_models.sparkllm.ChatSparkLLM
      - langchain_community.chat_models.ChatYi
      - langchain_community.chat_models.yi.ChatYi
      - langchain_community.chat_models.ChatYuan2
      - langchain_community.chat_models.yuan2.ChatYuan2
      - langchain_community.chat_models.ChatZhipuAI
      - langchain_community.chat_models.zhipuai.ChatZhipuAI
      - langchain_community.chat_models.GPTRouter
      - langchain_community.chat_models.gpt_router.GPTRouter
      - langchain_community.chat_models.LlamaEdgeChatService
      - langchain_community.chat_models.llama_edge.LlamaEdgeChatService
      - langchain_community.chat_models.MoonshotChat
      - langchain_community.chat_models.moonshot.MoonshotChat
      - langchain_community.chat_models.dappier.ChatDappierAI
      - langchain_community.chat_models.kinetica.KineticaSqlOutputParser
      - langchain_community.chat_models.writer.ChatWriter
      - langchain_core.language_models.FakeListChatModel
      - langchain_core.language_models.fake_chat_models.FakeListChatModel
      - langchain_core.language_models.FakeMessagesListChatModel
      - langchain_core.language_models.fake_chat_models.FakeMessagesListChatModel
      - langchain_core.language_models.GenericFakeChatModel
      - langchain_core.language_models.fake_chat_models.GenericFakeChatModel
      - langchain_core.language_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.FakeChatModel
      - langchain_core.prompts.image.ImagePromptTemplate
      - langchain_core.prompts.structured.StructuredPrompt
  BaseTool_and_others:
    traced:
      - langchain.Anthropic
      - langchain.llms.Anthropic
      - langchain.llms.anthropic.Anthropic
      - langchain_community.llms.Anthropic
      - langchain_community.llms.anthropic.Anthropic
      - langchain.Banana
      - langchain.llms.Banana
      - langchain.llms.bananadev.Banana
      - langchain_community.llms.Banana
      - langchain_community.llms.bananadev.Banana
      - langchain.CerebriumAI
      - langchain.llms.CerebriumAI
      - langchain.llms.cerebriumai.CerebriumAI
      - langchain_community.llms.CerebriumAI
      - langchain_community.llms.cerebriumai.CerebriumAI
      - langchain.Cohere
      - langchain.llms.Cohere
      - langchain.llms.cohere.Cohere
      - langchain_community.llms.Cohere
      - langchain_community.llms.cohere.Cohere
      - langchain.ForefrontAI
      - langchain.llms.ForefrontAI
      - langchain.llms.forefrontai.ForefrontAI
      - langchain_community.llms.ForefrontAI
      - langchain_community.llms.forefrontai.ForefrontAI
      - langchain.GooseAI
      - langchain.llms.GooseAI
      - langchain.llms.gooseai.GooseAI
      - langchain_community.llms.GooseAI
      - langchain_community.llms.gooseai.GooseAI
      - langchain.HuggingFaceHub
      - langchain.llms.HuggingFaceHub
      - langchain.llms.huggingface_hub.HuggingFaceHub
      - langchain_community.llms.HuggingFaceHub
      - langchain_community.llms.huggingface_hub.HuggingFaceHub
      - langchain.HuggingFacePipeline
      - langchain.llms.HuggingFacePipeline
      - langchain.llms.huggingface_pipeline.HuggingFacePipeline
      - langchain_community.llms.HuggingFacePipeline
      - langchain_community.llms.huggingface_pipeline.HuggingFacePipeline
      - langchain.HuggingFaceTextGenInference
      - langchain.llms.HuggingFaceTextGenInference
      - langchain.llms.huggingface_text_gen_inference.HuggingFaceTextGenInference
      - langchain_community.llms.HuggingFaceTextGenInference
      - langchain_community.llms.huggingface_text_gen_inference.HuggingFaceTextGenInference
      - langchain.LLMCheckerChain
      - langchain.chains.LLMCheckerChain
      - langchain.chains.llm_checker.base.LLMCheckerChain
      - langchain.LLMMathChain
      - langchain.chains.LLMMathChain
      - langchain.chains.llm_math.base.LLMMathChain
      - langchain.LlamaCpp
      - langchain.llms.LlamaCpp
      - langchain.llms.llamacpp.LlamaCpp
      - langchain_community.llms.LlamaCpp
      - langchain_community.llms.llamacpp.LlamaCpp
      - langchain.Modal
      - langchain.llms.Modal
      - langchain.llms.modal.Modal
      - langchain_community.llms.Modal
      - langchain_community.llms.modal.Modal
      - langchain.OpenAI
      - langchain.llms.OpenAI
      - langchain.llms.openai.OpenAI
      - langchain_community.llms.OpenAI
      - langchain_community.llms.openai.OpenAI
      - langchain.Petals
      - langchain.llms.Petals
      - langchain.llms.petals.Petals
      - langchain_community.llms.Petals
      - langchain_community.llms.petals.Petals
      - langchain.PipelineAI
      - langchain.llms.PipelineAI
      - langchain.llms.pipelineai.PipelineAI
      - langchain_community.llms.PipelineAI
      - langchain_community.llms.pipelineai.PipelineAI
      - langchain.SagemakerEndpoint
      - langchain.llms.SagemakerEndpoint
      - langchain.llms.sagemaker_endpoint.SagemakerEndpoint
      - langchain_community.llms.SagemakerEndpoint
      - langchain_community.llms.sagemaker_endpoint.SagemakerEndpoint
      - langchain.StochasticAI
      - langchain.llms.StochasticAI
      - langchain.llms.stochasticai.StochasticAI
      - langchain_community.llms.StochasticAI
      - langchain_community.llms.stochasticai.StochasticAI
      - langchain.Writer
      - langchain.llms.Writer
      - langchain.llms.writer.Writer
      - langchain_community.llms.Writer
      - langchain_community.llms.writer.Writer
      - langchain.agents.Tool
      - langchain.tools.Tool
      - langchain.tools.base.Tool
      - langchain_community.tools.Tool
      - langchain_core.tools.Tool
      - langchain_core.tools.simple.Tool
      - langchain.agents.agent.ExceptionTool
      - langchain.agents.agent_toolkits.nla.tool.NLATool
      - langchain_community.agent_toolkits.nla.tool.NLATool
      - langchain.agents.agent_toolkits.openapi.planner.RequestsDeleteToolWithParsing
      - langchain_community.agent_toolkits.openapi.planner.RequestsDeleteToolWithParsing
      - langchain.agents.agent_toolkits.openapi.planner.RequestsGetToolWithParsing
      - langchain_community.agent_toolkits.openapi.planner.RequestsGetToolWithParsing
      - langchain.agents.agent_toolkits.openapi.planner.RequestsPatchToolWithParsing
      - langchain_community.agent_toolkits.openapi.planner.RequestsPatchToolWithParsing
      - langchain.agents.agent_toolkits.openapi.planner.RequestsPostToolWithParsing
      - langchain_community.agent_toolkits.openapi.planner.RequestsPostToolWithParsing
      - langchain.agents.agent_toolkits.openapi.planner.RequestsPutToolWithParsing
      - langchain_community.agent_toolkits.openapi.planner.RequestsPutToolWithParsing
      - langchain.agents.tools.InvalidTool
      - langchain.chains.LLMSummarizationCheckerChain
      - langchain.chains.llm_summarization_checker.base.LLMSummarizationCheckerChain
      - langchain.chains.NatBotChain
      - langchain.chains.natbot.base.NatBotChain
      - langchain_community.chains.natbot.NatBotChain
      - langchain_community.chains.natbot.base.NatBotChain
      - langchain.chat_models.AzureChatOpenAI
      - langchain.chat_models.azure_openai.AzureChatOpenAI
      - langchain_community.chat_models.AzureChatOpenAI
      - langchain_community.chat_models.azure_openai.AzureChatOpenAI
      - langchain.chat_models.ChatAnyscale
      - langchain.chat_models.anyscale.ChatAnyscale
      - langchain_community.chat_models.ChatAnyscale
      - langchain_community.chat_models.anyscale.ChatAnyscale
      - langchain.chat_models.ChatBaichuan
      - langchain.chat_models.baichuan.ChatBaichuan
      - langchain_community.chat_models.ChatBaichuan
      - langchain_community.chat_models.baichuan.ChatBaichuan
      - langchain.chat_models.ChatEverlyAI
      - langchain.chat_models.everlyai.ChatEverlyAI
      - langchain_community.chat_models.ChatEverlyAI
      - langchain_community.chat_models.everlyai.ChatEverlyAI
      - langchain.chat_models.ChatGooglePalm
      - langchain.chat_models.google_palm.ChatGooglePalm
      - langchain_community.chat_models.ChatGooglePalm
      - langchain_community.chat_models.google_palm.ChatGooglePalm
      - langchain.chat_models.ChatHunyuan
      - langchain.chat_models.hunyuan.ChatHunyuan
      - langchain_community.chat_models.ChatHunyuan
      - langchain_community.chat_models.hunyuan.ChatHunyuan
      - langchain.chat_models.ChatJavelinAIGateway
      - langchain.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain_community.chat_models.ChatJavelinAIGateway
      - langchain_community.chat_models.javelin_ai_gateway.ChatJavelinAIGateway
      - langchain.chat_models.ChatKonko
      - langchain.chat_models.konko.ChatKonko
      - langchain_community.chat_models.ChatKonko
      - langchain_community.chat_models.konko.ChatKonko
      - langchain.chat_models.ChatMLflowAIGateway
      - langchain.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain_community.chat_models.ChatMLflowAIGateway
      - langchain_community.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway
      - langchain.chat_models.ChatMlflow
      - langchain.chat_models.mlflow.ChatMlflow
      - langchain_community.chat_models.ChatMlflow
      - langchain_community.chat_models.mlflow.ChatMlflow
      - langchain.chat_models.ChatOpenAI
      - langchain.chat_models.openai.ChatOpenAI
      - langchain_community.chat_models.ChatOpenAI
      - langchain_community.chat_models.openai.ChatOpenAI
      - langchain.chat_models.ChatYandexGPT
      - langchain.chat_models.yandex.ChatYandexGPT
      - langchain_community.chat_models.ChatYandexGPT
      - langchain_community.chat_models.yandex.ChatYandexGPT
      - langchain.chat_models.ErnieBotChat
      - langchain.chat_models.ernie.ErnieBotChat
      - langchain_community.chat_models.ErnieBotChat
      - langchain_community.chat_models.ernie.ErnieBotChat
      - langchain.chat_models.FakeListChatModel
      - langchain.chat_models.fake.FakeListChatModel
      - langchain_community.chat_models.FakeListChatModel
      - langchain_community.chat_models.fake.FakeListChatModel
      - langchain.chat_models.HumanInputChatModel
      - langchain.chat_models.human.HumanInputChatModel
      - langchain_community.chat_models.HumanInputChatModel
      - langchain_community.chat_models.human.HumanInputChatModel
      - langchain.chat_models.JinaChat
      - langchain.chat_models.jinachat.JinaChat
      - langchain_community.chat_models.JinaChat
      - langchain_community.chat_models.jinachat.JinaChat
      - langchain.chat_models.MiniMaxChat
      - langchain.chat_models.minimax.MiniMaxChat
      - langchain_community.chat_models.MiniMaxChat
      - langchain_community.chat_models.minimax.MiniMaxChat
      - langchain.chat_models.PaiEasChatEndpoint
      - langchain.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain_community.chat_models.PaiEasChatEndpoint
      - langchain_community.chat_models.pai_eas_endpoint.PaiEasChatEndpoint
      - langchain.chat_models.PromptLayerChatOpenAI
      - langchain.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain_community.chat_models.PromptLayerChatOpenAI
      - langchain_community.chat_models.promptlayer_openai.PromptLayerChatOpenAI
      - langchain.chat_models.QianfanChatEndpoint
      - langchain.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain_community.chat_models.QianfanChatEndpoint
      - langchain_community.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint
      - langchain.chat_models.VolcEngineMaasChat
      - langchain.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain_community.chat_models.VolcEngineMaasChat
      - langchain_community.chat_models.volcengine_maas.VolcEngineMaasChat
      - langchain.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain_community.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint
      - langchain.chat_models.base.BaseChatModel
      - langchain_core.language_models.BaseChatModel
      - langchain_core.language_models.chat_models.BaseChatModel
      - langchain.chat_models.base.SimpleChatModel
      - langchain_core.language_models.SimpleChatModel
      - langchain_core.language_models.chat_models.SimpleChatModel
      - langchain.chat_models.fake.FakeMessagesListChatModel
      - langchain_community.chat_models.fake.FakeMessagesListChatModel
      - langchain.chat_models.tongyi.ChatTongyi
      - langchain_community.chat_models.ChatTongyi
      - langchain_community.chat_models.tongyi.ChatTongyi
      - langchain.embeddings.SelfHostedEmbeddings
      - langchain.embeddings.self_hosted.SelfHostedEmbeddings
      - langchain_community.embeddings.SelfHostedEmbeddings
      - langchain_community.embeddings.self_hosted.SelfHostedEmbeddings
      - langchain.embeddings.SelfHostedHuggingFaceEmbeddings
      - langchain.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceEmbeddings
      - langchain_community.embeddings.SelfHostedHuggingFaceEmbeddings
      - langchain_community.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceEmbeddings
      - langchain.embeddings.SelfHostedHuggingFaceInstructEmbeddings
      - langchain.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceInstructEmbeddings
      - langchain_community.embeddings.SelfHostedHuggingFaceInstructEmbeddings
      - langchain_community.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceInstructEmbeddings
      - langchain.llms.AI21
      - langchain.llms.ai21.AI21
      - langchain_community.llms.AI21
      - langchain_community.llms.ai21.AI21
      - langchain.llms.AlephAlpha
      - langchain.llms.aleph_alpha.AlephAlpha
      - langchain_community.llms.AlephAlpha
      - langchain_community.llms.aleph_alpha.AlephAlpha
      - langchain.llms.AmazonAPIGateway
      - langchain.llms.amazon_api_gateway.AmazonAPIGateway
      - langchain_community.llms.AmazonAPIGateway
      - langchain_community.llms.amazon_api_gateway.AmazonAPIGateway
      - langchain.llms.Anyscale
      - langchain.llms.anyscale.Anyscale
      - langchain_community.llms.Anyscale
      - langchain_community.llms.anyscale.Anyscale
      - langchain.llms.Arcee
      - langchain.llms.arcee.Arcee
      - langchain_community.llms.Arcee
      - langchain_community.llms.arcee.Arcee
      - langchain.llms.Aviary
      - langchain.llms.aviary.Aviary
      - langchain_community.llms.Aviary
      - langchain_community.llms.aviary.Aviary
      - langchain.llms.AzureMLOnlineEndpoint
      - langchain.llms.azureml_endpoint.AzureMLOnlineEndpoint
      - langchain_community.llms.AzureMLOnlineEndpoint
      - langchain_community.llms.azureml_endpoint.AzureMLOnlineEndpoint
      - langchain.llms.AzureOpenAI
      - langchain.llms.openai.AzureOpenAI
      - langchain_community.llms.AzureOpenAI
      - langchain_community.llms.openai.AzureOpenAI
      - langchain.llms.BaseLLM
      - langchain.llms.base.BaseLLM
      - langchain_community.llms.BaseLLM
      - langchain_core.language_models.BaseLLM
      - langchain_core.language_models.llms.BaseLLM
      - langchain.llms.Beam
      - langchain.llms.beam.Beam
      - langchain_community.llms.Beam
      - langchain_community.llms.beam.Beam
      - langchain.llms.Bedrock
      - langchain.llms.bedrock.Bedrock
      - langchain_community.llms.Bedrock
      - langchain_community.llms.bedrock.Bedrock
      - langchain.llms.CTransformers
      - langchain.llms.ctransformers.CTransformers
      - langchain_community.llms.CTransformers
      - langchain_community.llms.ctransformers.CTransformers
      - langchain.llms.CTranslate2
      - langchain.llms.ctranslate2.CTranslate2
      - langchain_community.llms.CTranslate2
      - langchain_community.llms.ctranslate2.CTranslate2
      - langchain.llms.ChatGLM
      - langchain.llms.chatglm.ChatGLM
      - langchain_community.llms.ChatGLM
      - langchain_community.llms.chatglm.ChatGLM
      - langchain.llms.Clarifai
      - langchain.llms.clarifai.Clarifai
      - langchain_community.llms.Clarifai
      - langchain_community.llms.clarifai.Clarifai
      - langchain.llms.Databricks
      - langchain.llms.databricks.Databricks
      - langchain_community.llms.Databricks
      - langchain_community.llms.databricks.Databricks
      - langchain.llms.DeepInfra
      - langchain.llms.deepinfra.DeepInfra
      - langchain_community.llms.DeepInfra
      - langchain_community.llms.deepinfra.DeepInfra
      - langchain.llms.DeepSparse
      - langchain.llms.deepsparse.DeepSparse
      - langchain_community.llms.DeepSparse
      - langchain_community.llms.deepsparse.DeepSparse
      - langchain.llms.EdenAI
      - langchain.llms.edenai.EdenAI
      - langchain_community.llms.EdenAI
      - langchain_community.llms.edenai.EdenAI
      - langchain.llms.FakeListLLM
      - langchain.llms.fake.FakeListLLM
      - langchain_community.llms.FakeListLLM
      - langchain_community.llms.fake.FakeListLLM
      - langchain.llms.Fireworks
      - langchain.llms.fireworks.Fireworks
      - langchain_community.llms.Fireworks
      - langchain_community.llms.fireworks.Fireworks
      - langchain.llms.GPT4All
      - langchain.llms.gpt4all.GPT4All
      - langchain_community.llms.GPT4All
      - langchain_community.llms.gpt4all.GPT4All
      - langchain.llms.GigaChat
      - langchain.llms.gigachat.GigaChat
      - langchain_community.llms.GigaChat
      - langchain_community.llms.gigachat.GigaChat
      - langchain.llms.GooglePalm
      - langchain.llms.google_palm.GooglePalm
      - langchain_community.llms.GooglePalm
      - langchain_community.llms.google_palm.GooglePalm
      - langchain.llms.GradientLLM
      - langchain.llms.gradient_ai.GradientLLM
      - langchain_community.llms.GradientLLM
      - langchain_community.llms.gradient_ai.GradientLLM
      - langchain.llms.HuggingFaceEndpoint
      - langchain.llms.huggingface_endpoint.HuggingFaceEndpoint
      - langchain_community.llms.HuggingFaceEndpoint
      - langchain_community.llms.huggingface_endpoint.HuggingFaceEndpoint
      - langchain.llms.HumanInputLLM
      - langchain.llms.human.HumanInputLLM
      - langchain_community.llms.HumanInputLLM
      - langchain_community.llms.human.HumanInputLLM
      - langchain.llms.JavelinAIGateway
      - langchain.llms.javelin_ai_gateway.JavelinAIGateway
      - langchain_community.llms.JavelinAIGateway
      - langchain_community.llms.javelin_ai_gateway.JavelinAIGateway
      - langchain.llms.KoboldApiLLM
      - langchain.llms.koboldai.KoboldApiLLM
      - langchain_community.llms.KoboldApiLLM
      - langchain_community.llms.koboldai.KoboldApiLLM
      - langchain.llms.ManifestWrapper
      - langchain.llms.manifest.ManifestWrapper
      - langchain_community.llms.ManifestWrapper
      - langchain_community.llms.manifest.ManifestWrapper
      - langchain.llms.Minimax
      - langchain.llms.minimax.Minimax
      - langchain_community.llms.Minimax
      - langchain_community.llms.minimax.Minimax
      - langchain.llms.MlflowAIGateway
      - langchain.llms.mlflow_ai_gateway.MlflowAIGateway
      - langchain_community.llms.MlflowAIGateway
      - langchain_community.llms.mlflow_ai_gateway.MlflowAIGateway
      - langchain.llms.MosaicML
      - langchain.llms.mosaicml.MosaicML
      - langchain_community.llms.MosaicML
      - langchain_community.llms.mosaicml.MosaicML
      - langchain.llms.NIBittensorLLM
      - langchain.llms.bittensor.NIBittensorLLM
      - langchain_community.llms.NIBittensorLLM
      - langchain_community.llms.bittensor.NIBittensorLLM
      - langchain.llms.NLPCloud
      - langchain.llms.nlpcloud.NLPCloud
      - langchain_community.llms.NLPCloud
      - langchain_community.llms.nlpcloud.NLPCloud
      - langchain.llms.Nebula
      - langchain.llms.symblai_nebula.Nebula
      - langchain_community.llms.Nebula
      - langchain_community.llms.symblai_nebula.Nebula
      - langchain.llms.OctoAIEndpoint
      - langchain.llms.octoai_endpoint.OctoAIEndpoint
      - langchain_community.llms.OctoAIEndpoint
      - langchain_community.llms.octoai_endpoint.OctoAIEndpoint
      - langchain.llms.Ollama
      - langchain.llms.ollama.Ollama
      - langchain_community.llms.Ollama
      - langchain_community.llms.ollama.Ollama
      - langchain.llms.OpaquePrompts
      - langchain.llms.opaqueprompts.OpaquePrompts
      - langchain_community.llms.OpaquePrompts
      - langchain_community.llms.opaqueprompts.OpaquePrompts
      - langchain.llms.OpenAIChat
      - langchain.llms.openai.OpenAIChat
      - langchain_community.llms.OpenAIChat
      - langchain_community.llms.openai.OpenAIChat
      - langchain.llms.OpenLLM
      - langchain.llms.openllm.OpenLLM
      - langchain_community.llms.OpenLLM
      - langchain_community.llms.openllm.OpenLLM
      - langchain.llms.OpenLM
      - langchain.llms.openlm.OpenLM
      - langchain_community.llms.OpenLM
      - langchain_community.llms.openlm.OpenLM
      - langchain.llms.PaiEasEndpoint
      - langchain.llms.pai_eas_endpoint.PaiEasEndpoint
      - langchain_community.llms.PaiEasEndpoint
      - langchain_community.llms.pai_eas_endpoint.PaiEasEndpoint
      - langchain.llms.Predibase
      - langchain.llms.predibase.Predibase
      - langchain_community.llms.Predibase
      - langchain_community.llms.predibase.Predibase
      - langchain.llms.PredictionGuard
      - langchain.llms.predictionguard.PredictionGuard
      - langchain_community.llms.PredictionGuard
      - langchain_community.llms.predictionguard.PredictionGuard
      - langchain.llms.PromptLayerOpenAI
      - langchain.llms.promptlayer_openai.PromptLayerOpenAI
      - langchain_community.llms.PromptLayerOpenAI
      - langchain_community.llms.promptlayer_openai.PromptLayerOpenAI
      - langchain.llms.PromptLayerOpenAIChat
      - langchain.llms.promptlayer_openai.PromptLayerOpenAIChat
      - langchain_community.llms.PromptLayerOpenAIChat
      - langchain_community.llms.promptlayer_openai.PromptLayerOpenAIChat
      - langchain.llms.QianfanLLMEndpoint
      - langchain.llms.baidu_qianfan_endpoint.QianfanLLMEndpoint
      - langchain_community.llms.QianfanLLMEndpoint
      - langchain_community.llms.baidu_qianfan_endpoint.QianfanLLMEndpoint
      - langchain.llms.RWKV
      - langchain.llms.rwkv.RWKV
      - langchain_community.llms.RWKV
      - langchain_community.llms.rwkv.RWKV
      - langchain.llms.Replicate
      - langchain.llms.replicate.Replicate
      - langchain_community.llms.Replicate
      - langchain_community.llms.replicate.Replicate
      - langchain.llms.SelfHostedHuggingFaceLLM
      - langchain.llms.self_hosted_hugging_face.SelfHostedHuggingFaceLLM
      - langchain_community.llms.SelfHostedHuggingFaceLLM
      - langchain_community.llms.self_hosted_hugging_face.SelfHostedHuggingFaceLLM
      - langchain.llms.SelfHostedPipeline
      - langchain.llms.self_hosted.SelfHostedPipeline
      - langchain_community.llms.SelfHostedPipeline
      - langchain_community.llms.self_hosted.SelfHostedPipeline
      - langchain.llms.TextGen
      - langchain.llms.textgen.TextGen
      - langchain_community.llms.TextGen
      - langchain_community.llms.textgen.TextGen
      - langchain.llms.TitanTakeoff
      - langchain.llms.TitanTakeoffPro
      - langchain.llms.titan_takeoff.TitanTakeoff
      - langchain.llms.titan_takeoff_pro.TitanTakeoffPro
      - langchain_community.llms.TitanTakeoff
      - langchain_community.llms.TitanTakeoffPro
      - langchain_community.llms.titan_takeoff.TitanTakeoff
      - langchain.llms.Tongyi
      - langchain.llms.tongyi.Tongyi
      - langchain_community.llms.Tongyi
      - langchain_community.llms.tongyi.Tongyi
      - langchain.llms.VLLM
      - langchain.llms.vllm.VLLM
      - langchain_community.llms.VLLM
      - langchain_community.llms.vllm.VLLM
      - langchain.llms.VLLMOpenAI
      - langchain.llms.vllm.VLLMOpenAI
      - langchain_community.llms.VLLMOpenAI
      - langchain_community.llms.vllm.VLLMOpenAI
      - langchain.llms.VertexAI
      - langchain.llms.vertexai.VertexAI
      - langchain_community.llms.VertexAI
      - langchain_community.llms.vertexai.VertexAI
      - langchain.llms.VertexAIModelGarden
      - langchain.llms.vertexai.VertexAIModelGarden
      - langchain_community.llms.VertexAIModelGarden
      - langchain_community.llms.vertexai.VertexAIModelGarden
      - langchain.llms.VolcEngineMaasLLM
      - langchain.llms.volcengine_maas.VolcEngineMaasLLM
      - langchain_community.llms.VolcEngineMaasLLM
      - langchain_community.llms.volcengine_maas.VolcEngineMaasLLM
      - langchain.llms.WatsonxLLM
      - langchain.llms.watsonxllm.WatsonxLLM
      - langchain_community.llms.WatsonxLLM
      - langchain_community.llms.watsonxllm.WatsonxLLM
      - langchain.llms.Xinference
      - langchain.llms.xinference.Xinference
      - langchain_community.llms.Xinference
      - langchain_community.llms.xinference.Xinference
      - langchain.llms.YandexGPT
      - langchain.llms.yandex.YandexGPT
      - langchain_community.llms.YandexGPT
      - langchain_community.llms.yandex.YandexGPT
      - langchain.llms.base.LLM
      - langchain_core.language_models.LLM
      - langchain_core.language_models.llms.LLM
      - langchain.llms.cloudflare_workersai.CloudflareWorkersAI
      - langchain_community.llms.cloudflare_workersai.CloudflareWorkersAI
      - langchain.llms.fake.FakeStreamingListLLM
      - langchain_community.llms.fake.FakeStreamingListLLM
      - langchain.llms.mlflow.Mlflow
      - langchain_community.llms.Mlflow
      - langchain_community.llms.mlflow.Mlflow
      - langchain.llms.openai.BaseOpenAI
      - langchain_community.llms.openai.BaseOpenAI
      - langchain.llms.together.Together
      - langchain_community.llms.Together
      - langchain_community.llms.together.Together
      - langchain.output_parsers.EnumOutputParser
      - langchain.output_parsers.enum.EnumOutputParser
      - langchain.tools.AINAppOps
      - langchain.tools.ainetwork.app.AINAppOps
      - langchain_community.tools.AINAppOps
      - langchain_community.tools.ainetwork.app.AINAppOps
      - langchain.tools.AINOwnerOps
      - langchain.tools.ainetwork.owner.AINOwnerOps
      - langchain_community.tools.AINOwnerOps
      - langchain_community.tools.ainetwork.owner.AINOwnerOps
      - langchain.tools.AINRuleOps
      - langchain.tools.ainetwork.rule.AINRuleOps
      - langchain_community.tools.AINRuleOps
      - langchain_community.tools.ainetwork.rule.AINRuleOps
      - langchain.tools.AINTransfer
      - langchain.tools.ainetwork.transfer.AINTransfer
      - langchain_community.tools.AINTransfer
      - langchain_community.tools.ainetwork.transfer.AINTransfer
      - langchain.tools.AINValueOps
      - langchain.tools.ainetwork.value.AINValueOps
      - langchain_community.tools.AINValueOps
      - langchain_community.tools.ainetwork.value.AINValueOps
      - langchain.tools.AIPluginTool
      - langchain.tools.plugin.AIPluginTool
      - langchain_community.tools.AIPluginTool
      - langchain_community.tools.plugin.AIPluginTool
      - langchain.tools.ArxivQueryRun
      - langchain.tools.arxiv.tool.ArxivQueryRun
      - langchain_community.tools.ArxivQueryRun
      - langchain_community.tools.arxiv.ArxivQueryRun
      - langchain_community.tools.arxiv.tool.ArxivQueryRun
      - langchain.tools.AzureCogsFormRecognizerTool
      - langchain.tools.azure_cognitive_services.AzureCogsFormRecognizerTool
      - langchain.tools.azure_cognitive_services.form_recognizer.AzureCogsFormRecognizerTool
      - langchain_community.tools.AzureCogsFormRecognizerTool
      - langchain_community.tools.azure_cognitive_services.AzureCogsFormRecognizerTool
      - langchain_community.tools.azure_cognitive_services.form_recognizer.AzureCogsFormRecognizerTool
      - langchain.tools.AzureCogsImageAnalysisTool
      - langchain.tools.azure_cognitive_services.AzureCogsImageAnalysisTool
      - langchain.tools.azure_cognitive_services.image_analysis.AzureCogsImageAnalysisTool
      - langchain_community.tools.AzureCogsImageAnalysisTool
      - langchain_community.tools.azure_cognitive_services.AzureCogsImageAnalysisTool
      - langchain_community.tools.azure_cognitive_services.image_analysis.AzureCogsImageAnalysisTool
      - langchain.tools.AzureCogsSpeech2TextTool
      - langchain.tools.azure_cognitive_services.AzureCogsSpeech2TextTool
      - langchain.tools.azure_cognitive_services.speech2text.AzureCogsSpeech2TextTool
      - langchain_community.tools.AzureCogsSpeech2TextTool
      - langchain_community.tools.azure_cognitive_services.AzureCogsSpeech2TextTool
      - langchain_community.tools.azure_cognitive_services.speech2text.AzureCogsSpeech2TextTool
      - langchain.tools.AzureCogsText2SpeechTool
      - langchain.tools.azure_cognitive_services.AzureCogsText2SpeechTool
      - langchain.tools.azure_cognitive_services.text2speech.AzureCogsText2SpeechTool
      - langchain_community.tools.AzureCogsText2SpeechTool
      - langchain_community.tools.azure_cognitive_services.AzureCogsText2SpeechTool
      - langchain_community.tools.azure_cognitive_services.text2speech.AzureCogsText2SpeechTool
      - langchain.tools.AzureCogsTextAnalyticsHealthTool
      - langchain.tools.azure_cognitive_services.AzureCogsTextAnalyticsHealthTool
      - langchain.tools.azure_cognitive_services.text_analytics_health.AzureCogsTextAnalyticsHealthTool
      - langchain_community.tools.AzureCogsTextAnalyticsHealthTool
      - langchain_community.tools.azure_cognitive_services.AzureCogsTextAnalyticsHealthTool
      - langchain_community.tools.azure_cognitive_services.text_analytics_health.AzureCogsTextAnalyticsHealthTool
      - langchain.tools.BaseGraphQLTool
      - langchain.tools.graphql.tool.BaseGraphQLTool
      - langchain_community.tools.BaseGraphQLTool
      - langchain_community.tools.graphql.tool.BaseGraphQLTool
      - langchain.tools.BaseTool
      - langchain.tools.base.BaseTool
      - langchain_community.tools.BaseTool
      - langchain_core.tools.BaseTool
      - langchain_core.tools.base.BaseTool
      - langchain.tools.BingSearchResults
      - langchain.tools.bing_search.BingSearchResults
      - langchain.tools.bing_search.tool.BingSearchResults
      - langchain_community.tools.BingSearchResults
      - langchain_community.tools.bing_search.BingSearchResults
      - langchain_community.tools.bing_search.tool.BingSearchResults
      - langchain.tools.BingSearchRun
      - langchain.tools.bing_search.BingSearchRun
      - langchain.tools.bing_search.tool.BingSearchRun
      - langchain_community.tools.BingSearchRun
      - langchain_community.tools.bing_search.BingSearchRun
      - langchain_community.tools.bing_search.tool.BingSearchRun
      - langchain.tools.BraveSearch
      - langchain.tools.brave_search.tool.BraveSearch
      - langchain_community.tools.BraveSearch
      - langchain_community.tools.brave_search.tool.BraveSearch
      - langchain.tools.ClickTool
      - langchain.tools.playwright.ClickTool
      - langchain.tools.playwright.click.ClickTool
      - langchain_community.tools.ClickTool
      - langchain_community.tools.playwright.ClickTool
      - langchain_community.tools.playwright.click.ClickTool
      - langchain.tools.CopyFileTool
      - langchain.tools.file_management.CopyFileTool
      - langchain.tools.file_management.copy.CopyFileTool
      - langchain_community.tools.CopyFileTool
      - langchain_community.tools.file_management.CopyFileTool
      - langchain_community.tools.file_management.copy.CopyFileTool
      - langchain.tools.CurrentWebPageTool
      - langchain.tools.playwright.CurrentWebPageTool
      - langchain.tools.playwright.current_page.CurrentWebPageTool
      - langchain_community.tools.CurrentWebPageTool
      - langchain_community.tools.playwright.CurrentWebPageTool
      - langchain_community.tools.playwright.current_page.CurrentWebPageTool
      - langchain.tools.DeleteFileTool
      - langchain.tools.file_management.DeleteFileTool
      - langchain.tools.file_management.delete.DeleteFileTool
      - langchain_community.tools.DeleteFileTool
      - langchain_community.tools.file_management.DeleteFileTool
      - langchain_community.tools.file_management.delete.DeleteFileTool
      - langchain.tools.DuckDuckGoSearchResults
      - langchain.tools.ddg_search.tool.DuckDuckGoSearchResults
      - langchain_community.tools.DuckDuckGoSearchResults
      - langchain_community.tools.ddg_search.tool.DuckDuckGoSearchResults
      - langchain.tools.DuckDuckGoSearchRun
      - langchain.tools.ddg_search.DuckDuckGoSearchRun
      - langchain.tools.ddg_search.tool.DuckDuckGoSearchRun
      - langchain_community.tools.DuckDuckGoSearchRun
      - langchain_community.tools.ddg_search.DuckDuckGoSearchRun
      - langchain_community.tools.ddg_search.tool.DuckDuckGoSearchRun
      - langchain.tools.E2BDataAnalysisTool
      - langchain.tools.e2b_data_analysis.tool.E2BDataAnalysisTool
      - langchain_community.tools.E2BDataAnalysisTool
      - langchain_community.tools.e2b_data_analysis.tool.E2BDataAnalysisTool
      - langchain.tools.EdenAiExplicitImageTool
      - langchain.tools.edenai.EdenAiExplicitImageTool
      - langchain.tools.edenai.image_explicitcontent.EdenAiExplicitImageTool
      - langchain_community.tools.EdenAiExplicitImageTool
      - langchain_community.tools.edenai.EdenAiExplicitImageTool
      - langchain_community.tools.edenai.image_explicitcontent.EdenAiExplicitImageTool
      - langchain.tools.EdenAiObjectDetectionTool
      - langchain.tools.edenai.EdenAiObjectDetectionTool
      - langchain.tools.edenai.image_objectdetection.EdenAiObjectDetectionTool
      - langchain_community.tools.EdenAiObjectDetectionTool
      - langchain_community.tools.edenai.EdenAiObjectDetectionTool
      - langchain_community.tools.edenai.image_objectdetection.EdenAiObjectDetectionTool
      - langchain.tools.EdenAiParsingIDTool
      - langchain.tools.edenai.EdenAiParsingIDTool
      - langchain.tools.edenai.ocr_identityparser.EdenAiParsingIDTool
      - langchain_community.tools.EdenAiParsingIDTool
      - langchain_community.tools.edenai.EdenAiParsingIDTool
      - langchain_community.tools.edenai.ocr_identityparser.EdenAiParsingIDTool
      - langchain.tools.EdenAiParsingInvoiceTool
      - langchain.tools.edenai.EdenAiParsingInvoiceTool
      - langchain.tools.edenai.ocr_invoiceparser.EdenAiParsingInvoiceTool
      - langchain_community.tools.EdenAiParsingInvoiceTool
      - langchain_community.tools.edenai.EdenAiParsingInvoiceTool
      - langchain_community.tools.edenai.ocr_invoiceparser.EdenAiParsingInvoiceTool
      - langchain.tools.EdenAiSpeechToTextTool
      - langchain.tools.edenai.EdenAiSpeechToTextTool
      - langchain.tools.edenai.audio_speech_to_text.EdenAiSpeechToTextTool
      - langchain_community.tools.EdenAiSpeechToTextTool
      - langchain_community.tools.edenai.EdenAiSpeechToTextTool
      - langchain_community.tools.edenai.audio_speech_to_text.EdenAiSpeechToTextTool
      - langchain.tools.EdenAiTextModerationTool
      - langchain.tools.edenai.EdenAiTextModerationTool
      - langchain.tools.edenai.text_moderation.EdenAiTextModerationTool
      - langchain_community.tools.EdenAiTextModerationTool
      - langchain_community.tools.edenai.EdenAiTextModerationTool
      - langchain_community.tools.edenai.text_moderation.EdenAiTextModerationTool
      - langchain.tools.EdenAiTextToSpeechTool
      - langchain.tools.edenai.EdenAiTextToSpeechTool
      - langchain.tools.edenai.audio_text_to_speech.EdenAiTextToSpeechTool
      - langchain_community.tools.EdenAiTextToSpeechTool
      - langchain_community.tools.edenai.EdenAiTextToSpeechTool
      - langchain_community.tools.edenai.audio_text_to_speech.EdenAiTextToSpeechTool
      - langchain.tools.EdenaiTool
      - langchain.tools.edenai.EdenaiTool
      - langchain.tools.edenai.edenai_base_tool.EdenaiTool
      - langchain_community.tools.EdenaiTool
      - langchain_community.tools.edenai.EdenaiTool
      - langchain_community.tools.edenai.edenai_base_tool.EdenaiTool
      - langchain.tools.ElevenLabsText2SpeechTool
      - langchain.tools.eleven_labs.ElevenLabsText2SpeechTool
      - langchain.tools.eleven_labs.text2speech.ElevenLabsText2SpeechTool
      - langchain_community.tools.ElevenLabsText2SpeechTool
      - langchain_community.tools.eleven_labs.ElevenLabsText2SpeechTool
      - langchain_community.tools.eleven_labs.text2speech.ElevenLabsText2SpeechTool
      - langchain.tools.ExtractHyperlinksTool
      - langchain.tools.playwright.ExtractHyperlinksTool
      - langchain.tools.playwright.extract_hyperlinks.ExtractHyperlinksTool
      - langchain_community.tools.ExtractHyperlinksTool
      - langchain_community.tools.playwright.ExtractHyperlinksTool
      - langchain_community.tools.playwright.extract_hyperlinks.ExtractHyperlinksTool
      - langchain.tools.ExtractTextTool
      - langchain.tools.playwright.ExtractTextTool
      - langchain.tools.playwright.extract_text.ExtractTextTool
      - langchain_community.tools.ExtractTextTool
      - langchain_community.tools.playwright.ExtractTextTool
      - langchain_community.tools.playwright.extract_text.ExtractTextTool
      - langchain.tools.FileSearchTool
      - langchain.tools.file_management.FileSearchTool
      - langchain.tools.file_management.file_search.FileSearchTool
      - langchain_community.tools.FileSearchTool
      - langchain_community.tools.file_management.FileSearchTool
      - langchain_community.tools.file_management.file_search.FileSearchTool
      - langchain.tools.GetElementsTool
      - langchain.tools.playwright.GetElementsTool
      - langchain.tools.playwright.get_elements.GetElementsTool
      - langchain_community.tools.GetElementsTool
      - langchain_community.tools.playwright.GetElementsTool
      - langchain_community.tools.playwright.get_elements.GetElementsTool
      - langchain.tools.GmailCreateDraft
      - langchain.tools.gmail.GmailCreateDraft
      - langchain.tools.gmail.create_draft.GmailCreateDraft
      - langchain_community.tools.GmailCreateDraft
      - langchain_community.tools.gmail.GmailCreateDraft
      - langchain_community.tools.gmail.create_draft.GmailCreateDraft
      - langchain.tools.GmailGetMessage
      - langchain.tools.gmail.GmailGetMessage
      - langchain.tools.gmail.get_message.GmailGetMessage
      - langchain_community.tools.GmailGetMessage
      - langchain_community.tools.gmail.GmailGetMessage
      - langchain_community.tools.gmail.get_message.GmailGetMessage
      - langchain.tools.GmailGetThread
      - langchain.tools.gmail.GmailGetThread
      - langchain.tools.gmail.get_thread.GmailGetThread
      - langchain_community.tools.GmailGetThread
      - langchain_community.tools.gmail.GmailGetThread
      - langchain_community.tools.gmail.get_thread.GmailGetThread
      - langchain.tools.GmailSearch
      - langchain.tools.gmail.GmailSearch
      - langchain.tools.gmail.search.GmailSearch
      - langchain_community.tools.GmailSearch
      - langchain_community.tools.gmail.GmailSearch
      - langchain_community.tools.gmail.search.GmailSearch
      - langchain.tools.GmailSendMessage
      - langchain.tools.gmail.GmailSendMessage
      - langchain.tools.gmail.send_message.GmailSendMessage
      - langchain_community.tools.GmailSendMessage
      - langchain_community.tools.gmail.GmailSendMessage
      - langchain_community.tools.gmail.send_message.GmailSendMessage
      - langchain.tools.GoogleCloudTextToSpeechTool
      - langchain.tools.google_cloud.GoogleCloudTextToSpeechTool
      - langchain.tools.google_cloud.texttospeech.GoogleCloudTextToSpeechTool
      - langchain_community.tools.GoogleCloudTextToSpeechTool
      - langchain_community.tools.google_cloud.GoogleCloudTextToSpeechTool
      - langchain_community.tools.google_cloud.texttospeech.GoogleCloudTextToSpeechTool
      - langchain.tools.GoogleSerperResults
      - langchain.tools.google_serper.GoogleSerperResults
      - langchain.tools.google_serper.tool.GoogleSerperResults
      - langchain_community.tools.GoogleSerperResults
      - langchain_community.tools.google_serper.GoogleSerperResults
      - langchain_community.tools.google_serper.tool.GoogleSerperResults
      - langchain.tools.GoogleSerperRun
      - langchain.tools.google_serper.GoogleSerperRun
      - langchain.tools.google_serper.tool.GoogleSerperRun
      - langchain_community.tools.GoogleSerperRun
      - langchain_community.tools.google_serper.GoogleSerperRun
      - langchain_community.tools.google_serper.tool.GoogleSerperRun
      - langchain.tools.HumanInputRun
      - langchain.tools.human.HumanInputRun
      - langchain.tools.human.tool.HumanInputRun
      - langchain_community.tools.HumanInputRun
      - langchain_community.tools.human.HumanInputRun
      - langchain_community.tools.human.tool.HumanInputRun
      - langchain.tools.IFTTTWebhook
      - langchain.tools.ifttt.IFTTTWebhook
      - langchain_community.tools.IFTTTWebhook
      - langchain_community.tools.ifttt.IFTTTWebhook
      - langchain.tools.InfoPowerBITool
      - langchain.tools.powerbi.tool.InfoPowerBITool
      - langchain_community.tools.InfoPowerBITool
      - langchain_community.tools.powerbi.tool.InfoPowerBITool
      - langchain.tools.InfoSQLDatabaseTool
      - langchain.tools.sql_database.tool.InfoSQLDatabaseTool
      - langchain_community.tools.InfoSQLDatabaseTool
      - langchain_community.tools.sql_database.tool.InfoSQLDatabaseTool
      - langchain.tools.InfoSparkSQLTool
      - langchain.tools.spark_sql.tool.InfoSparkSQLTool
      - langchain_community.tools.InfoSparkSQLTool
      - langchain_community.tools.spark_sql.tool.InfoSparkSQLTool
      - langchain.tools.JiraAction
      - langchain.tools.jira.tool.JiraAction
      - langchain_community.tools.JiraAction
      - langchain_community.tools.jira.tool.JiraAction
      - langchain.tools.JsonGetValueTool
      - langchain.tools.json.tool.JsonGetValueTool
      - langchain_community.tools.JsonGetValueTool
      - langchain_community.tools.json.tool.JsonGetValueTool
      - langchain.tools.JsonListKeysTool
      - langchain.tools.json.tool.JsonListKeysTool
      - langchain_community.tools.JsonListKeysTool
      - langchain_community.tools.json.tool.JsonListKeysTool
      - langchain.tools.ListDirectoryTool
      - langchain.tools.file_management.ListDirectoryTool
      - langchain.tools.file_management.list_dir.ListDirectoryTool
      - langchain_community.tools.ListDirectoryTool
      - langchain_community.tools.file_management.ListDirectoryTool
      - langchain_community.tools.file_management.list_dir.ListDirectoryTool
      - langchain.tools.ListPowerBITool
      - langchain.tools.powerbi.tool.ListPowerBITool
      - langchain_community.tools.ListPowerBITool
      - langchain_community.tools.powerbi.tool.ListPowerBITool
      - langchain.tools.ListSQLDatabaseTool
      - langchain.tools.sql_database.tool.ListSQLDatabaseTool
      - langchain_community.tools.ListSQLDatabaseTool
      - langchain_community.tools.sql_database.tool.ListSQLDatabaseTool
      - langchain.tools.ListSparkSQLTool
      - langchain.tools.spark_sql.tool.ListSparkSQLTool
      - langchain_community.tools.ListSparkSQLTool
      - langchain_community.tools.spark_sql.tool.ListSparkSQLTool
      - langchain.tools.MerriamWebsterQueryRun
      - langchain.tools.merriam_webster.tool.MerriamWebsterQueryRun
      - langchain_community.tools.MerriamWebsterQueryRun
      - langchain_community.tools.merriam_webster.tool.MerriamWebsterQueryRun
      - langchain.tools.MetaphorSearchResults
      - langchain.tools.metaphor_search.MetaphorSearchResults
      - langchain.tools.metaphor_search.tool.MetaphorSearchResults
      - langchain_community.tools.MetaphorSearchResults
      - langchain_community.tools.metaphor_search.MetaphorSearchResults
      - langchain_community.tools.metaphor_search.tool.MetaphorSearchResults
      - langchain.tools.MoveFileTool
      - langchain.tools.file_management.MoveFileTool
      - langchain.tools.file_management.move.MoveFileTool
      - langchain_community.tools.MoveFileTool
      - langchain_community.tools.file_management.MoveFileTool
      - langchain_community.tools.file_management.move.MoveFileTool
      - langchain.tools.NasaAction
      - langchain.tools.nasa.tool.NasaAction
      - langchain_community.tools.NasaAction
      - langchain_community.tools.nasa.tool.NasaAction
      - langchain.tools.NavigateBackTool
      - langchain.tools.playwright.NavigateBackTool
      - langchain.tools.playwright.navigate_back.NavigateBackTool
      - langchain_community.tools.NavigateBackTool
      - langchain_community.tools.playwright.NavigateBackTool
      - langchain_community.tools.playwright.navigate_back.NavigateBackTool
      - langchain.tools.NavigateTool
      - langchain.tools.playwright.NavigateTool
      - langchain.tools.playwright.navigate.NavigateTool
      - langchain_community.tools.NavigateTool
      - langchain_community.tools.playwright.NavigateTool
      - langchain_community.tools.playwright.navigate.NavigateTool
      - langchain.tools.O365CreateDraftMessage
      - langchain.tools.office365.O365CreateDraftMessage
      - langchain.tools.office365.create_draft_message.O365CreateDraftMessage
      - langchain_community.tools.O365CreateDraftMessage
      - langchain_community.tools.office365.O365CreateDraftMessage
      - langchain_community.tools.office365.create_draft_message.O365CreateDraftMessage
      - langchain.tools.O365SearchEmails
      - langchain.tools.office365.O365SearchEmails
      - langchain.tools.office365.messages_search.O365SearchEmails
      - langchain_community.tools.O365SearchEmails
      - langchain_community.tools.office365.O365SearchEmails
      - langchain_community.tools.office365.messages_search.O365SearchEmails
      - langchain.tools.O365SearchEvents
      - langchain.tools.office365.O365SearchEvents
      - langchain.tools.office365.events_search.O365SearchEvents
      - langchain_community.tools.O365SearchEvents
      - langchain_community.tools.office365.O365SearchEvents
      - langchain_community.tools.office365.events_search.O365SearchEvents
      - langchain.tools.O365SendEvent
      - langchain.tools.office365.O365SendEvent
      - langchain.tools.office365.send_event.O365SendEvent
      - langchain_community.tools.O365SendEvent
      - langchain_community.tools.office365.O365SendEvent
      - langchain_community.tools.office365.send_event.O365SendEvent
      - langchain.tools.O365SendMessage
      - langchain.tools.office365.O365SendMessage
      - langchain.tools.office365.send_message.O365SendMessage
      - langchain_community.tools.O365SendMessage
      - langchain_community.tools.office365.O365SendMessage
      - langchain_community.tools.office365.send_message.O365SendMessage
      - langchain.tools.OpenWeatherMapQueryRun
      - langchain.tools.openweathermap.OpenWeatherMapQueryRun
      - langchain.tools.openweathermap.tool.OpenWeatherMapQueryRun
      - langchain_community.tools.OpenWeatherMapQueryRun
      - langchain_community.tools.openweathermap.OpenWeatherMapQueryRun
      - langchain_community.tools.openweathermap.tool.OpenWeatherMapQueryRun
      - langchain.tools.PubmedQueryRun
      - langchain.tools.pubmed.tool.PubmedQueryRun
      - langchain_community.tools.PubmedQueryRun
      - langchain_community.tools.pubmed.tool.PubmedQueryRun
      - langchain.tools.QueryCheckerTool
      - langchain.tools.spark_sql.tool.QueryCheckerTool
      - langchain_community.tools.QueryCheckerTool
      - langchain_community.tools.spark_sql.tool.QueryCheckerTool
      - langchain.tools.QueryPowerBITool
      - langchain.tools.powerbi.tool.QueryPowerBITool
      - langchain_community.tools.QueryPowerBITool
      - langchain_community.tools.powerbi.tool.QueryPowerBITool
      - langchain.tools.QuerySQLCheckerTool
      - langchain.tools.sql_database.tool.QuerySQLCheckerTool
      - langchain_community.tools.QuerySQLCheckerTool
      - langchain_community.tools.sql_database.tool.QuerySQLCheckerTool
      - langchain.tools.QuerySQLDataBaseTool
      - langchain.tools.sql_database.tool.QuerySQLDataBaseTool
      - langchain_community.tools.QuerySQLDataBaseTool
      - langchain_community.tools.sql_database.tool.QuerySQLDataBaseTool
      - langchain.tools.QuerySparkSQLTool
      - langchain.tools.spark_sql.tool.QuerySparkSQLTool
      - langchain_community.tools.QuerySparkSQLTool
      - langchain_community.tools.spark_sql.tool.QuerySparkSQLTool
      - langchain.tools.ReadFileTool
      - langchain.tools.file_management.ReadFileTool
      - langchain.tools.file_management.read.ReadFileTool
      - langchain_community.tools.ReadFileTool
      - langchain_community.tools.file_management.ReadFileTool
      - langchain_community.tools.file_management.read.ReadFileTool
      - langchain.tools.RedditSearchRun
      - langchain.tools.reddit_search.tool.RedditSearchRun
      - langchain_community.tools.RedditSearchRun
      - langchain_community.tools.reddit_search.tool.RedditSearchRun
      - langchain.tools.RequestsDeleteTool
      - langchain.tools.requests.tool.RequestsDeleteTool
      - langchain_community.tools.RequestsDeleteTool
      - langchain_community.tools.requests.tool.RequestsDeleteTool
      - langchain.tools.RequestsGetTool
      - langchain.tools.requests.tool.RequestsGetTool
      - langchain_community.tools.RequestsGetTool
      - langchain_community.tools.requests.tool.RequestsGetTool
      - langchain.tools.RequestsPatchTool
      - langchain.tools.requests.tool.RequestsPatchTool
      - langchain_community.tools.RequestsPatchTool
      - langchain_community.tools.requests.tool.RequestsPatchTool
      - langchain.tools.RequestsPostTool
      - langchain.tools.requests.tool.RequestsPostTool
      - langchain_community.tools.RequestsPostTool
      - langchain_community.tools.requests.tool.RequestsPostTool
      - langchain.tools.RequestsPutTool
      - langchain.tools.requests.tool.RequestsPutTool
      - langchain_community.tools.RequestsPutTool
      - langchain_community.tools.requests.tool.RequestsPutTool
      - langchain.tools.SceneXplainTool
      - langchain.tools.scenexplain.tool.SceneXplainTool
      - langchain_community.tools.SceneXplainTool
      - langchain_community.tools.scenexplain.tool.SceneXplainTool
      - langchain.tools.SearchAPIResults
      - langchain.tools.searchapi.SearchAPIResults
      - langchain.tools.searchapi.tool.SearchAPIResults
      - langchain_community.tools.SearchAPIResults
      - langchain_community.tools.searchapi.SearchAPIResults
      - langchain_community.tools.searchapi.tool.SearchAPIResults
      - langchain.tools.SearchAPIRun
      - langchain.tools.searchapi.SearchAPIRun
      - langchain.tools.searchapi.tool.SearchAPIRun
      - langchain_community.tools.SearchAPIRun
      - langchain_community.tools.searchapi.SearchAPIRun
      - langchain_community.tools.searchapi.tool.SearchAPIRun
      - langchain.tools.SearxSearchResults
      - langchain.tools.searx_search.tool.SearxSearchResults
      - langchain_community.tools.SearxSearchResults
      - langchain_community.tools.searx_search.tool.SearxSearchResults
      - langchain.tools.SearxSearchRun
      - langchain.tools.searx_search.tool.SearxSearchRun
      - langchain_community.tools.SearxSearchRun
      - langchain_community.tools.searx_search.tool.SearxSearchRun
      - langchain.tools.ShellTool
      - langchain.tools.shell.ShellTool
      - langchain.tools.shell.tool.ShellTool
      - langchain_community.tools.ShellTool
      - langchain_community.tools.shell.ShellTool
      - langchain_community.tools.shell.tool.ShellTool
      - langchain.tools.SlackGetChannel
      - langchain.tools.slack.SlackGetChannel
      - langchain.tools.slack.get_channel.SlackGetChannel
      - langchain_community.tools.SlackGetChannel
      - langchain_community.tools.slack.SlackGetChannel
      - langchain_community.tools.slack.get_channel.SlackGetChannel
      - langchain.tools.SlackGetMessage
      - langchain.tools.slack.SlackGetMessage
      - langchain.tools.slack.get_message.SlackGetMessage
      - langchain_community.tools.SlackGetMessage
      - langchain_community.tools.slack.SlackGetMessage
      - langchain_community.tools.slack.get_message.SlackGetMessage
      - langchain.tools.SlackScheduleMessage
      - langchain.tools.slack.SlackScheduleMessage
      - langchain.tools.slack.schedule_message.SlackScheduleMessage
      - langchain_community.tools.SlackScheduleMessage
      - langchain_community.tools.slack.SlackScheduleMessage
      - langchain_community.tools.slack.schedule_message.SlackScheduleMessage
      - langchain.tools.SlackSendMessage
      - langchain.tools.slack.SlackSendMessage
      - langchain.tools.slack.send_message.SlackSendMessage
      - langchain_community.tools.SlackSendMessage
      - langchain_community.tools.slack.SlackSendMessage
      - langchain_community.tools.slack.send_message.SlackSendMessage
      - langchain.tools.SleepTool
      - langchain.tools.sleep.tool.SleepTool
      - langchain_community.tools.SleepTool
      - langchain_community.tools.sleep.tool.SleepTool
      - langchain.tools.StackExchangeTool
      - langchain.tools.stackexchange.tool.StackExchangeTool
      - langchain_community.tools.StackExchangeTool
      - langchain_community.tools.stackexchange.tool.StackExchangeTool
      - langchain.tools.SteamWebAPIQueryRun
      - langchain.tools.steam.tool.SteamWebAPIQueryRun
      - langchain_community.tools.SteamWebAPIQueryRun
      - langchain_community.tools.steam.tool.SteamWebAPIQueryRun
      - langchain.tools.SteamshipImageGenerationTool
      - langchain.tools.steamship_image_generation.SteamshipImageGenerationTool
      - langchain.tools.steamship_image_generation.tool.SteamshipImageGenerationTool
      - langchain_community.tools.SteamshipImageGenerationTool
      - langchain_community.tools.steamship_image_generation.SteamshipImageGenerationTool
      - langchain_community.tools.steamship_image_generation.tool.SteamshipImageGenerationTool
      - langchain.tools.StructuredTool
      - langchain.tools.base.StructuredTool
      - langchain_community.tools.StructuredTool
      - langchain_core.tools.StructuredTool
      - langchain_core.tools.structured.StructuredTool
      - langchain.tools.VectorStoreQATool
      - langchain.tools.vectorstore.tool.VectorStoreQATool
      - langchain_community.tools.VectorStoreQATool
      - langchain_community.tools.vectorstore.tool.VectorStoreQATool
      - langchain.tools.VectorStoreQAWithSourcesTool
      - langchain.tools.vectorstore.tool.VectorStoreQAWithSourcesTool
      - langchain_community.tools.VectorStoreQAWithSourcesTool
      - langchain_community.tools.vectorstore.tool.VectorStoreQAWithSourcesTool
      - langchain.tools.WikipediaQueryRun
      - langchain.tools.wikipedia.tool.WikipediaQueryRun
      - langchain_community.tools.WikipediaQueryRun
      - langchain_community.tools.wikipedia.tool.WikipediaQueryRun
      - langchain.tools.WolframAlphaQueryRun
      - langchain.tools.wolfram_alpha.WolframAlphaQueryRun
      - langchain.tools.wolfram_alpha.tool.WolframAlphaQueryRun
      - langchain_community.tools.WolframAlphaQueryRun
      - langchain_community.tools.wolfram_alpha.WolframAlphaQueryRun
      - langchain_community.tools.wolfram_alpha.tool.WolframAlphaQueryRun
      - langchain.tools.WriteFileTool
      - langchain.tools.file_management.WriteFileTool
      - langchain.tools.file_management.write.WriteFileTool
      - langchain_community.tools.WriteFileTool
      - langchain_community.tools.file_management.WriteFileTool
      - langchain_community.tools.file_management.write.WriteFileTool
      - langchain.tools.YahooFinanceNewsTool
      - langchain.tools.yahoo_finance_news.YahooFinanceNewsTool
      - langchain_community.tools.YahooFinanceNewsTool
      - langchain_community.tools.yahoo_finance_news.YahooFinanceNewsTool
      - langchain.tools.YouTubeSearchTool
      - langchain.tools.youtube.search.YouTubeSearchTool
      - langchain_community.tools.YouTubeSearchTool
      - langchain_community.tools.youtube.search.YouTubeSearchTool
      - langchain.tools.ZapierNLAListActions
      - langchain.tools.zapier.ZapierNLAListActions
      - langchain.tools.zapier.tool.ZapierNLAListActions
      - langchain_community.tools.ZapierNLAListActions
      - langchain_community.tools.zapier.ZapierNLAListActions
      - langchain_community.tools.zapier.tool.ZapierNLAListActions
      - langchain.tools.ZapierNLARunAction
      - langchain.tools.zapier.ZapierNLARunAction
      - langchain.tools.zapier.tool.ZapierNLARunAction
      - langchain_community.tools.ZapierNLARunAction
      - langchain_community.tools.zapier.ZapierNLARunAction
      - langchain_community.tools.zapier.tool.ZapierNLARunAction
      - langchain.tools.ainetwork.base.AINBaseTool
      - langchain_community.tools.ainetwork.base.AINBaseTool
      - langchain.tools.amadeus.AmadeusClosestAirport
      - langchain.tools.amadeus.closest_airport.AmadeusClosestAirport
      - langchain_community.tools.amadeus.AmadeusClosestAirport
      - langchain_community.tools.amadeus.closest_airport.AmadeusClosestAirport
      - langchain.tools.amadeus.AmadeusFlightSearch
      - langchain.tools.amadeus.flight_search.AmadeusFlightSearch
      - langchain_community.tools.amadeus.AmadeusFlightSearch
      - langchain_community.tools.amadeus.flight_search.AmadeusFlightSearch
      - langchain.tools.amadeus.base.AmadeusBaseTool
      - langchain_community.tools.amadeus.base.AmadeusBaseTool
      - langchain.tools.clickup.tool.ClickupAction
      - langchain_community.tools.clickup.tool.ClickupAction
      - langchain.tools.dataforseo_api_search.DataForSeoAPISearchResults
      - langchain.tools.dataforseo_api_search.tool.DataForSeoAPISearchResults
      - langchain_community.tools.dataforseo_api_search.DataForSeoAPISearchResults
      - langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchResults
      - langchain.tools.dataforseo_api_search.DataForSeoAPISearchRun
      - langchain.tools.dataforseo_api_search.tool.DataForSeoAPISearchRun
      - langchain_community.tools.dataforseo_api_search.DataForSeoAPISearchRun
      - langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchRun
      - langchain.tools.github.tool.GitHubAction
      - langchain_community.tools.github.tool.GitHubAction
      - langchain.tools.gitlab.tool.GitLabAction
      - langchain_community.tools.gitlab.tool.GitLabAction
      - langchain.tools.gmail.base.GmailBaseTool
      - langchain_community.tools.gmail.base.GmailBaseTool
      - langchain.tools.golden_query.GoldenQueryRun
      - langchain.tools.golden_query.tool.GoldenQueryRun
      - langchain_community.tools.golden_query.GoldenQueryRun
      - langchain_community.tools.golden_query.tool.GoldenQueryRun
      - langchain.tools.google_finance.GoogleFinanceQueryRun
      - langchain.tools.google_finance.tool.GoogleFinanceQueryRun
      - langchain_community.tools.google_finance.GoogleFinanceQueryRun
      - langchain_community.tools.google_finance.tool.GoogleFinanceQueryRun
      - langchain.tools.google_jobs.GoogleJobsQueryRun
      - langchain.tools.google_jobs.tool.GoogleJobsQueryRun
      - langchain_community.tools.google_jobs.GoogleJobsQueryRun
      - langchain_community.tools.google_jobs.tool.GoogleJobsQueryRun
      - langchain.tools.google_lens.GoogleLensQueryRun
      - langchain.tools.google_lens.tool.GoogleLensQueryRun
      - langchain_community.tools.google_lens.GoogleLensQueryRun
      - langchain_community.tools.google_lens.tool.GoogleLensQueryRun
      - langchain.tools.google_scholar.GoogleScholarQueryRun
      - langchain.tools.google_scholar.tool.GoogleScholarQueryRun
      - langchain_community.tools.google_scholar.GoogleScholarQueryRun
      - langchain_community.tools.google_scholar.tool.GoogleScholarQueryRun
      - langchain.tools.google_trends.GoogleTrendsQueryRun
      - langchain.tools.google_trends.tool.GoogleTrendsQueryRun
      - langchain_community.tools.google_trends.GoogleTrendsQueryRun
      - langchain_community.tools.google_trends.tool.GoogleTrendsQueryRun
      - langchain.tools.memorize.Memorize
      - langchain.tools.memorize.tool.Memorize
      - langchain_community.tools.memorize.Memorize
      - langchain_community.tools.memorize.tool.Memorize
      - langchain.tools.multion.MultionCloseSession
      - langchain.tools.multion.close_session.MultionCloseSession
      - langchain_community.tools.multion.MultionCloseSession
      - langchain_community.tools.multion.close_session.MultionCloseSession
      - langchain.tools.multion.MultionCreateSession
      - langchain.tools.multion.create_session.MultionCreateSession
      - langchain_community.tools.multion.MultionCreateSession
      - langchain_community.tools.multion.create_session.MultionCreateSession
      - langchain.tools.multion.MultionUpdateSession
      - langchain.tools.multion.update_session.MultionUpdateSession
      - langchain_community.tools.multion.MultionUpdateSession
      - langchain_community.tools.multion.update_session.MultionUpdateSession
      - langchain.tools.nuclia.NucliaUnderstandingAPI
      - langchain.tools.nuclia.tool.NucliaUnderstandingAPI
      - langchain_community.tools.nuclia.NucliaUnderstandingAPI
      - langchain_community.tools.nuclia.tool.NucliaUnderstandingAPI
      - langchain.tools.office365.base.O365BaseTool
      - langchain_community.tools.office365.base.O365BaseTool
      - langchain.tools.playwright.base.BaseBrowserTool
      - langchain_community.tools.playwright.base.BaseBrowserTool
      - langchain.tools.slack.base.SlackBaseTool
      - langchain_community.tools.slack.base.SlackBaseTool
      - langchain.tools.tavily_search.TavilyAnswer
      - langchain.tools.tavily_search.tool.TavilyAnswer
      - langchain_community.tools.TavilyAnswer
      - langchain_community.tools.tavily_search.TavilyAnswer
      - langchain_community.tools.tavily_search.tool.TavilyAnswer
      - langchain.tools.tavily_search.TavilySearchResults
      - langchain.tools.tavily_search.tool.TavilySearchResults
      - langchain_community.tools.TavilySearchResults
      - langchain_community.tools.tavily_search.TavilySearchResults
      - langchain_community.tools.tavily_search.tool.TavilySearchResults
      - langchain_community.chat_models.ChatClovaX
      - langchain_community.chat_models.naver.ChatClovaX
      - langchain_community.chat_models.ChatCoze
      - langchain_community.chat_models.coze.ChatCoze
      - langchain_community.chat_models.ChatDeepInfra
      - langchain_community.chat_models.deepinfra.ChatDeepInfra
      - langchain_community.chat_models.ChatEdenAI
      - langchain_community.chat_models.edenai.ChatEdenAI
      - langchain_community.chat_models.ChatFriendli
      - langchain_community.chat_models.friendli.ChatFriendli
      - langchain_community.chat_models.ChatKinetica
      - langchain_community.chat_models.kinetica.ChatKinetica
      - langchain_community.chat_models.ChatLlamaCpp
      - langchain_community.chat_models.llamacpp.ChatLlamaCpp
      - langchain_community.chat_models.ChatMLX
      - langchain_community.chat_models.mlx.ChatMLX
      - langchain_community.chat_models.ChatMaritalk
      - langchain_community.chat_models.maritalk.ChatMaritalk
      - langchain_community.chat_models.ChatNebula
      - langchain_community.chat_models.symblai_nebula.ChatNebula
      - langchain_community.chat_models.ChatOCIGenAI
      - langchain_community.chat_models.oci_generative_ai.ChatOCIGenAI
      - langchain_community.chat_models.ChatOCIModelDeployment
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeployment
      - langchain_community.chat_models.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentTGI
      - langchain_community.chat_models.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentVLLM
      - langchain_community.chat_models.ChatOctoAI
      - langchain_community.chat_models.octoai.ChatOctoAI
      - langchain_community.chat_models.ChatOutlines
      - langchain_community.chat_models.outlines.ChatOutlines
      - langchain_community.chat_models.ChatPremAI
      - langchain_community.chat_models.premai.ChatPremAI
      - langchain_community.chat_models.ChatReka
      - langchain_community.chat_models.reka.ChatReka
      - langchain_community.chat_models.ChatSnowflakeCortex
      - langchain_community.chat_models.snowflake.ChatSnowflakeCortex
      - langchain_community.chat_models.ChatSparkLLM
      - langchain_community.chat_models.sparkllm.ChatSparkLLM
      - langchain_community.chat_models.ChatYi
      - langchain_community.chat_models.yi.ChatYi
      - langchain_community.chat_models.ChatYuan2
      - langchain_community.chat_models.yuan2.ChatYuan2
      - langchain_community.chat_models.ChatZhipuAI
      - langchain_community.chat_models.zhipuai.ChatZhipuAI
      - langchain_community.chat_models.GPTRouter
      - langchain_community.chat_models.gpt_router.GPTRouter
      - langchain_community.chat_models.LlamaEdgeChatService
      - langchain_community.chat_models.llama_edge.LlamaEdgeChatService
      - langchain_community.chat_models.MoonshotChat
      - langchain_community.chat_models.moonshot.MoonshotChat
      - langchain_community.chat_models.dappier.ChatDappierAI
      - langchain_community.chat_models.writer.ChatWriter
      - langchain_community.llms.Aphrodite
      - langchain_community.llms.aphrodite.Aphrodite
      - langchain_community.llms.BaichuanLLM
      - langchain_community.llms.baichuan.BaichuanLLM
      - langchain_community.llms.BigdlLLM
      - langchain_community.llms.bigdl_llm.BigdlLLM
      - langchain_community.llms.Friendli
      - langchain_community.llms.friendli.Friendli
      - langchain_community.llms.IpexLLM
      - langchain_community.llms.ipex_llm.IpexLLM
      - langchain_community.llms.Konko
      - langchain_community.llms.konko.Konko
      - langchain_community.llms.Llamafile
      - langchain_community.llms.llamafile.Llamafile
      - langchain_community.llms.MLXPipeline
      - langchain_community.llms.mlx_pipeline.MLXPipeline
      - langchain_community.llms.OCIGenAI
      - langchain_community.llms.oci_generative_ai.OCIGenAI
      - langchain_community.llms.OCIModelDeploymentLLM
      - langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentLLM
      - langchain_community.llms.OCIModelDeploymentTGI
      - langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentTGI
      - langchain_community.llms.OCIModelDeploymentVLLM
      - langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentVLLM
      - langchain_community.llms.Outlines
      - langchain_community.llms.outlines.Outlines
      - langchain_community.llms.SambaNovaCloud
      - langchain_community.llms.sambanova.SambaNovaCloud
      - langchain_community.llms.SambaStudio
      - langchain_community.llms.sambanova.SambaStudio
      - langchain_community.llms.SparkLLM
      - langchain_community.llms.sparkllm.SparkLLM
      - langchain_community.llms.WeightOnlyQuantPipeline
      - langchain_community.llms.weight_only_quantization.WeightOnlyQuantPipeline
      - langchain_community.llms.YiLLM
      - langchain_community.llms.yi.YiLLM
      - langchain_community.llms.You
      - langchain_community.llms.you.You
      - langchain_community.llms.Yuan2
      - langchain_community.llms.yuan2.Yuan2
      - langchain_community.llms.chatglm3.ChatGLM3
      - langchain_community.llms.exllamav2.ExLlamaV2
      - langchain_community.llms.layerup_security.LayerupSecurity
      - langchain_community.llms.moonshot.Moonshot
      - langchain_community.llms.solar.Solar
      - langchain_community.tools.AskNewsSearch
      - langchain_community.tools.asknews.AskNewsSearch
      - langchain_community.tools.asknews.tool.AskNewsSearch
      - langchain_community.tools.AzureAiServicesDocumentIntelligenceTool
      - langchain_community.tools.azure_ai_services.AzureAiServicesDocumentIntelligenceTool
      - langchain_community.tools.azure_ai_services.document_intelligence.AzureAiServicesDocumentIntelligenceTool
      - langchain_community.tools.AzureAiServicesImageAnalysisTool
      - langchain_community.tools.azure_ai_services.AzureAiServicesImageAnalysisTool
      - langchain_community.tools.azure_ai_services.image_analysis.AzureAiServicesImageAnalysisTool
      - langchain_community.tools.AzureAiServicesSpeechToTextTool
      - langchain_community.tools.azure_ai_services.AzureAiServicesSpeechToTextTool
      - langchain_community.tools.azure_ai_services.speech_to_text.AzureAiServicesSpeechToTextTool
      - langchain_community.tools.AzureAiServicesTextAnalyticsForHealthTool
      - langchain_community.tools.azure_ai_services.AzureAiServicesTextAnalyticsForHealthTool
      - langchain_community.tools.azure_ai_services.text_analytics_for_health.AzureAiServicesTextAnalyticsForHealthTool
      - langchain_community.tools.AzureAiServicesTextToSpeechTool
      - langchain_community.tools.azure_ai_services.AzureAiServicesTextToSpeechTool
      - langchain_community.tools.azure_ai_services.text_to_speech.AzureAiServicesTextToSpeechTool
      - langchain_community.tools.BalanceSheets
      - langchain_community.tools.financial_datasets.BalanceSheets
      - langchain_community.tools.financial_datasets.balance_sheets.BalanceSheets
      - langchain_community.tools.CashFlowStatements
      - langchain_community.tools.financial_datasets.CashFlowStatements
      - langchain_community.tools.financial_datasets.cash_flow_statements.CashFlowStatements
      - langchain_community.tools.CogniswitchKnowledgeRequest
      - langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeRequest
      - langchain_community.tools.CogniswitchKnowledgeSourceFile
      - langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeSourceFile
      - langchain_community.tools.CogniswitchKnowledgeSourceURL
      - langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeSourceURL
      - langchain_community.tools.CogniswitchKnowledgeStatus
      - langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeStatus
      - langchain_community.tools.ConneryAction
      - langchain_community.tools.connery.ConneryAction
      - langchain_community.tools.connery.tool.ConneryAction
      - langchain_community.tools.DataheraldTextToSQL
      - langchain_community.tools.dataherald.DataheraldTextToSQL
      - langchain_community.tools.dataherald.tool.DataheraldTextToSQL
      - langchain_community.tools.GoogleBooksQueryRun
      - langchain_community.tools.google_books.GoogleBooksQueryRun
      - langchain_community.tools.IncomeStatements
      - langchain_community.tools.financial_datasets.IncomeStatements
      - langchain_community.tools.financial_datasets.income_statements.IncomeStatements
      - langchain_community.tools.JinaSearch
      - langchain_community.tools.jina_search.JinaSearch
      - langchain_community.tools.jina_search.tool.JinaSearch
      - langchain_community.tools.MojeekSearch
      - langchain_community.tools.mojeek_search.tool.MojeekSearch
      - langchain_community.tools.PolygonAggregates
      - langchain_community.tools.polygon.PolygonAggregates
      - langchain_community.tools.polygon.aggregates.PolygonAggregates
      - langchain_community.tools.PolygonFinancials
      - langchain_community.tools.polygon.PolygonFinancials
      - langchain_community.tools.polygon.financials.PolygonFinancials
      - langchain_community.tools.PolygonLastQuote
      - langchain_community.tools.polygon.PolygonLastQuote
      - langchain_community.tools.polygon.last_quote.PolygonLastQuote
      - langchain_community.tools.PolygonTickerNews
      - langchain_community.tools.polygon.PolygonTickerNews
      - langchain_community.tools.polygon.ticker_news.PolygonTickerNews
      - langchain_community.tools.QuerySQLDatabaseTool
      - langchain_community.tools.sql_database.tool.QuerySQLDatabaseTool
      - langchain_community.tools.YouSearchTool
      - langchain_community.tools.you.YouSearchTool
      - langchain_community.tools.you.tool.YouSearchTool
      - langchain_community.tools.ZenGuardTool
      - langchain_community.tools.zenguard.ZenGuardTool
      - langchain_community.tools.zenguard.tool.ZenGuardTool
      - langchain_community.tools.audio.HuggingFaceTextToSpeechModelInference
      - langchain_community.tools.audio.huggingface_text_to_speech_inference.HuggingFaceTextToSpeechModelInference
      - langchain_community.tools.cassandra_database.tool.GetSchemaCassandraDatabaseTool
      - langchain_community.tools.cassandra_database.tool.GetTableDataCassandraDatabaseTool
      - langchain_community.tools.cassandra_database.tool.QueryCassandraDatabaseTool
      - langchain_community.tools.few_shot.FewShotSQLTool
      - langchain_community.tools.few_shot.tool.FewShotSQLTool
      - langchain_community.tools.openai_dalle_image_generation.OpenAIDALLEImageGenerationTool
      - langchain_community.tools.openai_dalle_image_generation.tool.OpenAIDALLEImageGenerationTool
      - langchain_community.tools.passio_nutrition_ai.NutritionAI
      - langchain_community.tools.passio_nutrition_ai.tool.NutritionAI
      - langchain_community.tools.riza.command.ExecJavaScript
      - langchain_community.tools.riza.command.ExecPython
      - langchain_community.tools.semanticscholar.SemanticScholarQueryRun
      - langchain_community.tools.semanticscholar.tool.SemanticScholarQueryRun
      - langchain_community.tools.wikidata.tool.WikidataQueryRun
      - langchain_core.language_models.FakeListChatModel
      - langchain_core.language_models.fake_chat_models.FakeListChatModel
      - langchain_core.language_models.FakeListLLM
      - langchain_core.language_models.fake.FakeListLLM
      - langchain_core.language_models.FakeMessagesListChatModel
      - langchain_core.language_models.fake_chat_models.FakeMessagesListChatModel
      - langchain_core.language_models.FakeStreamingListLLM
      - langchain_core.language_models.fake.FakeStreamingListLLM
      - langchain_core.language_models.GenericFakeChatModel
      - langchain_core.language_models.fake_chat_models.GenericFakeChatModel
      - langchain_core.language_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.ParrotFakeChatModel
      - langchain_core.language_models.fake_chat_models.FakeChatModel

holds:
  name_removed:
    meaning: The new release lacks this, and nothing shows a successor that does the same.
    advice: Look it up in the library's release notes.
  parameter_removed:
    meaning: The new release does not take this argument.
    advice: Look the function up in the library's release notes.
  parameter_added:
    meaning: The new release needs one more argument.
  receiver_not_known:
    meaning: The new release changes a member of this name, and this may be its object.
    advice: Annotate the value's type and run again, or change the line by hand.

warnings:
  name_deprecated:
    meaning: This still works, and the new release warns that it will go.
    advice: Run the program with `-W error::DeprecationWarning` for the library's advice.
  member_may_be_gone:
    meaning: The library changed a member of this name, which other objects have too.
    advice: If this is the library's object, annotate its type and run again.
  new_default_in_load:
    meaning: In `load`, `secrets_from_env` now defaults to False, and not to True.
  new_default_in_loads:
    meaning: In `loads`, `secrets_from_env` now defaults to False, and not to True.
  new_default_in_reviver:
    meaning: In `Reviver`, `secrets_from_env` now defaults to False, and not to True.
  new_default_in_falkordbvector:
    meaning: In `FalkorDBVector`, `database` now defaults to 'jtIo', and not to 'ppIE'.
  new_default_in_create_index:
    meaning: In `create_index`, `index_name` now defaults to 'e79ef5880bad4ba9b68315ffa699c897', and not to '1b336e92d61a451ab20c95cbe03cadd3'.
  new_default_in_from_documents:
    meaning: In `from_documents`, `collection_name` now defaults to '6438b944ccc84383814eb201c7318639', and not to '6b56479701c842aba0b49e79608a3bcf'.
  new_default_in_from_texts:
    meaning: In `from_texts`, `collection_name` now defaults to '1f6fa7d94077403098b814bed2a67788', and not to '502f1423120f4472970e4130a45d5683'.
  new_default_in_from_llm:
    meaning: In `from_llm`, `function_response_system` now defaults to "You are an assistant that helps to form nice and human\nunderstandable answers based on the provided information from tools.\nDo not add any other information that wasn't present in the tools, and use\nvery concise style in interpreting results!\n", and not to "You are an assistant that helps to form nice and human \nunderstandable answers based on the provided information from tools.\nDo not add any other information that wasn't present in the tools, and use \nvery concise style in interpreting results!\n".

rules:
  - name: modules
    summary: Modules have new names.
    source: What they offered is in the new module of langchain 1.7.1.
    modules:
      langchain.adapters.openai: langchain_community.adapters.openai
      langchain.agents.agent: langchain_classic.agents.agent
      langchain.agents.agent_iterator: langchain_classic.agents.agent_iterator
      langchain.agents.agent_toolkits.base: langchain_core.tools
      langchain.agents.agent_toolkits.conversational_retrieval.openai_functions: langchain_classic.agents.agent_toolkits.conversational_retrieval.openai_functions
      langchain.agents.agent_toolkits.conversational_retrieval.tool: langchain_core.tools
      langchain.agents.agent_toolkits.file_management: langchain_classic.agents.agent_toolkits.file_management
      langchain.agents.agent_toolkits.github.toolkit: langchain_community.agent_toolkits.github.toolkit
      langchain.agents.agent_toolkits.json.prompt: langchain_community.agent_toolkits.json.prompt
      langchain.agents.agent_toolkits.openapi.planner: langchain_community.agent_toolkits.openapi.planner
      langchain.agents.agent_toolkits.openapi.planner_prompt: langchain_community.agent_toolkits.openapi.planner_prompt
      langchain.agents.agent_toolkits.openapi.prompt: langchain_community.agent_toolkits.openapi.prompt
      langchain.agents.agent_toolkits.openapi.spec: langchain_community.agent_toolkits.openapi.spec
      langchain.agents.agent_toolkits.openapi.toolkit: langchain_community.agent_toolkits.openapi.toolkit
      langchain.agents.agent_toolkits.playwright: langchain_classic.agents.agent_toolkits.playwright
      langchain.agents.agent_toolkits.powerbi.prompt: langchain_community.agent_toolkits.powerbi.prompt
      langchain.agents.agent_toolkits.spark_sql.prompt: langchain_community.agent_toolkits.spark_sql.prompt
      langchain.agents.agent_toolkits.sql.prompt: langchain_community.agent_toolkits.sql.prompt
      langchain.agents.agent_toolkits.vectorstore.base: langchain_classic.agents.agent_toolkits.vectorstore.base
      langchain.agents.agent_toolkits.vectorstore.prompt: langchain_classic.agents.agent_toolkits.vectorstore.prompt
      langchain.agents.agent_toolkits.vectorstore.toolkit: langchain_classic.agents.agent_toolkits.vectorstore.toolkit
      langchain.agents.agent_types: langchain_classic.agents.agent_types
      langchain.agents.chat.base: langchain_classic.agents.chat.base
      langchain.agents.chat.output_parser: langchain_classic.agents.chat.output_parser
      langchain.agents.chat.prompt: langchain_classic.agents.chat.prompt
      langchain.agents.conversational.base: langchain_classic.agents.conversational.base
      langchain.agents.conversational.output_parser: langchain_classic.agents.conversational.output_parser
      langchain.agents.conversational.prompt: langchain_classic.agents.conversational.prompt
      langchain.agents.conversational_chat.base: langchain_classic.agents.conversational_chat.base
      langchain.agents.conversational_chat.output_parser: langchain_classic.agents.conversational_chat.output_parser
      langchain.agents.conversational_chat.prompt: langchain_classic.agents.conversational_chat.prompt
      langchain.agents.format_scratchpad: langchain_classic.agents.format_scratchpad
      langchain.agents.initialize: langchain_classic.agents.initialize
      langchain.agents.json_chat.base: langchain_classic.agents.json_chat.base
      langchain.agents.json_chat.prompt: langchain_classic.agents.json_chat.prompt
      langchain.agents.loading: langchain_classic.agents.loading
      langchain.agents.mrkl.base: langchain_classic.agents.mrkl.base
      langchain.agents.mrkl.output_parser: langchain_classic.agents.mrkl.output_parser
      langchain.agents.mrkl.prompt: langchain_classic.agents.mrkl.prompt
      langchain.agents.openai_assistant: langchain_classic.agents.openai_assistant
      langchain.agents.openai_functions_agent.agent_token_buffer_memory: langchain_classic.agents.openai_functions_agent.agent_token_buffer_memory
      langchain.agents.openai_functions_agent.base: langchain_classic.agents.openai_functions_agent.base
      langchain.agents.openai_functions_multi_agent.base: langchain_classic.agents.openai_functions_multi_agent.base
      langchain.agents.openai_tools.base: langchain_classic.agents.openai_tools.base
      langchain.agents.output_parsers: langchain_classic.agents.output_parsers
      langchain.agents.react.agent: langchain_classic.agents.react.agent
      langchain.agents.react.base: langchain_classic.agents.react.base
      langchain.agents.react.output_parser: langchain_classic.agents.react.output_parser
      langchain.agents.react.textworld_prompt: langchain_classic.agents.react.textworld_prompt
      langchain.agents.react.wiki_prompt: langchain_classic.agents.react.wiki_prompt
      langchain.agents.schema: langchain_classic.agents.schema
      langchain.agents.self_ask_with_search.base: langchain_classic.agents.self_ask_with_search.base
      langchain.agents.self_ask_with_search.output_parser: langchain_classic.agents.self_ask_with_search.output_parser
      langchain.agents.structured_chat.base: langchain_classic.agents.structured_chat.base
      langchain.agents.structured_chat.output_parser: langchain_classic.agents.structured_chat.output_parser
      langchain.agents.structured_chat.prompt: langchain_classic.agents.structured_chat.prompt
      langchain.agents.tool_calling_agent.base: langchain_classic.agents.tool_calling_agent.base
      langchain.agents.types: langchain_classic.agents.types
      langchain.agents.utils: langchain_classic.agents.utils
      langchain.agents.xml.base: langchain_classic.agents.xml.base
      langchain.agents.xml.prompt: langchain_classic.agents.xml.prompt
      langchain.base_language: langchain_core.language_models
      langchain.cache: langchain_community.cache
      langchain.callbacks.aim_callback: langchain_community.callbacks.aim_callback
      langchain.callbacks.base: langchain_core.callbacks
      langchain.callbacks.file: langchain_core.callbacks.file
      langchain.callbacks.human: langchain_community.callbacks.human
      langchain.callbacks.labelstudio_callback: langchain_community.callbacks.labelstudio_callback
      langchain.callbacks.manager: langchain_core.callbacks.manager
      langchain.callbacks.mlflow_callback: langchain_community.callbacks.mlflow_callback
      langchain.callbacks.stdout: langchain_core.callbacks.stdout
      langchain.callbacks.streaming_aiter: langchain_classic.callbacks.streaming_aiter
      langchain.callbacks.streaming_aiter_final_only: langchain_classic.callbacks.streaming_aiter_final_only
      langchain.callbacks.streaming_stdout: langchain_core.callbacks
      langchain.callbacks.streaming_stdout_final_only: langchain_classic.callbacks.streaming_stdout_final_only
      langchain.callbacks.streamlit.mutable_expander: langchain_community.callbacks.streamlit.mutable_expander
      langchain.callbacks.streamlit.streamlit_callback_handler: langchain_community.callbacks.streamlit.streamlit_callback_handler
      langchain.callbacks.tracers.comet: langchain_community.callbacks.tracers.comet
      langchain.callbacks.tracers.evaluation: langchain_core.tracers.evaluation
      langchain.callbacks.tracers.langchain: langchain_core.tracers.langchain
      langchain.callbacks.tracers.log_stream: langchain_core.tracers.log_stream
      langchain.callbacks.tracers.logging: langchain_classic.callbacks.tracers.logging
      langchain.callbacks.tracers.root_listeners: langchain_core.tracers.root_listeners
      langchain.callbacks.tracers.run_collector: langchain_core.tracers.run_collector
      langchain.callbacks.tracers.stdout: langchain_core.tracers.stdout
      langchain.callbacks.tracers.wandb: langchain_community.callbacks.tracers.wandb
      langchain.callbacks.utils: langchain_community.callbacks.utils
      langchain.chains: langchain_classic.chains
      langchain.chains.api.openapi.prompts: langchain_community.chains.openapi.prompts
      langchain.chains.ernie_functions: langchain_community.chains.ernie_functions.base
      langchain.chains.ernie_functions.base: langchain_community.chains.ernie_functions.base
      langchain.chains.graph_qa.cypher: langchain_community.chains.graph_qa.cypher
      langchain.chains.graph_qa.cypher_utils: langchain_community.chains.graph_qa.cypher_utils
      langchain.chains.graph_qa.falkordb: langchain_community.chains.graph_qa.falkordb
      langchain.chains.graph_qa.gremlin: langchain_community.chains.graph_qa.gremlin
      langchain.chains.graph_qa.kuzu: langchain_community.chains.graph_qa.kuzu
      langchain.chains.graph_qa.prompts: langchain_community.chains.graph_qa.prompts
      langchain.chains.query_constructor.ir: langchain_core.structured_query
      langchain.chat_loaders.base: langchain_core.chat_loaders
      langchain.chat_loaders.langsmith: langchain_community.chat_loaders.langsmith
      langchain.chat_loaders.utils: langchain_community.chat_loaders.utils
      langchain.chat_models.azureml_endpoint: langchain_community.chat_models.azureml_endpoint
      langchain.chat_models.fake: langchain_community.chat_models.fake
      langchain.chat_models.google_palm: langchain_community.chat_models.google_palm
      langchain.chat_models.javelin_ai_gateway: langchain_community.chat_models.javelin_ai_gateway
      langchain.chat_models.mlflow_ai_gateway: langchain_community.chat_models.mlflow_ai_gateway
      langchain.chat_models.volcengine_maas: langchain_community.chat_models.volcengine_maas
      langchain.docstore.base: langchain_community.docstore.base
      langchain.docstore.document: langchain_core.documents
      langchain.document_loaders: langchain_community.document_loaders
      langchain.document_loaders.airbyte: langchain_community.document_loaders
      langchain.document_loaders.base: langchain_core.document_loaders
      langchain.document_loaders.blob_loaders.schema: langchain_core.document_loaders
      langchain.document_loaders.csv_loader: langchain_community.document_loaders
      langchain.document_loaders.email: langchain_community.document_loaders
      langchain.document_loaders.parsers.audio: langchain_community.document_loaders.parsers.audio
      langchain.document_loaders.parsers.docai: langchain_community.document_loaders.parsers.docai
      langchain.document_loaders.parsers.grobid: langchain_community.document_loaders.parsers.grobid
      langchain.document_loaders.parsers.html: langchain_classic.document_loaders.parsers.html
      langchain.document_loaders.parsers.language: langchain_classic.document_loaders.parsers.language
      langchain.document_loaders.parsers.pdf: langchain_community.document_loaders.parsers.pdf
      langchain.document_loaders.pdf: langchain_community.document_loaders
      langchain.document_loaders.word_document: langchain_community.document_loaders
      langchain.document_loaders.youtube: langchain_community.document_loaders
      langchain.document_transformers: langchain_community.document_transformers
      langchain.document_transformers.embeddings_redundant_filter: langchain_community.document_transformers
      langchain.embeddings.aleph_alpha: langchain_community.embeddings
      langchain.embeddings.cache: langchain_classic.embeddings.cache
      langchain.embeddings.fake: langchain_community.embeddings
      langchain.embeddings.huggingface: langchain_community.embeddings
      langchain.embeddings.self_hosted_hugging_face: langchain_community.embeddings
      langchain.env: langchain_classic.env
      langchain.evaluation: langchain_classic.evaluation
      langchain.example_generator: langchain_classic.example_generator
      langchain.formatting: langchain_core.utils.formatting
      langchain.globals: langchain_core.globals
      langchain.graphs: langchain_community.graphs
      langchain.hub: langchain_classic.hub
      langchain.indexes.prompts: langchain_classic.indexes.prompts
      langchain.indexes.vectorstore: langchain_classic.indexes.vectorstore
      langchain.input: langchain_core.utils.input
      langchain.llms: langchain_community.llms
      langchain.llms.base: langchain_core.language_models.llms
      langchain.llms.openai: langchain_community.llms
      langchain.llms.promptlayer_openai: langchain_community.llms
      langchain.llms.vertexai: langchain_community.llms
      langchain.llms.vllm: langchain_community.llms
      langchain.load: langchain_core.load.load
      langchain.load.dump: langchain_core.load.dump
      langchain.load.serializable: langchain_core.load.serializable
      langchain.memory.buffer: langchain_classic.memory.buffer
      langchain.memory.buffer_window: langchain_classic.memory.buffer_window
      langchain.memory.chat_memory: langchain_classic.memory.chat_memory
      langchain.memory.chat_message_histories: langchain_community.chat_message_histories
      langchain.memory.combined: langchain_classic.memory.combined
      langchain.memory.entity: langchain_classic.memory.entity
      langchain.memory.prompt: langchain_classic.memory.prompt
      langchain.memory.readonly: langchain_classic.memory.readonly
      langchain.memory.simple: langchain_classic.memory.simple
      langchain.memory.summary: langchain_classic.memory.summary
      langchain.memory.summary_buffer: langchain_classic.memory.summary_buffer
      langchain.memory.token_buffer: langchain_classic.memory.token_buffer
      langchain.memory.utils: langchain_classic.memory.utils
      langchain.memory.vectorstore: langchain_classic.memory.vectorstore
      langchain.memory.vectorstore_token_buffer_memory: langchain_classic.memory.vectorstore_token_buffer_memory
      langchain.model_laboratory: langchain_classic.model_laboratory
      langchain.output_parsers: langchain_classic.output_parsers
      langchain.output_parsers.ernie_functions: langchain_community.output_parsers.ernie_functions
      langchain.output_parsers.json: langchain_core.utils.json
      langchain.output_parsers.list: langchain_core.output_parsers.list
      langchain.output_parsers.openai_functions: langchain_core.output_parsers.openai_functions
      langchain.output_parsers.openai_tools: langchain_core.output_parsers.openai_tools
      langchain.output_parsers.pydantic: langchain_core.output_parsers
      langchain.output_parsers.xml: langchain_core.output_parsers.xml
      langchain.prompts: langchain_core.prompts
      langchain.prompts.base: langchain_core.prompts
      langchain.prompts.example_selector.base: langchain_core.example_selectors.base
      langchain.prompts.example_selector.length_based: langchain_core.example_selectors.length_based
      langchain.prompts.example_selector.ngram_overlap: langchain_community.example_selectors.ngram_overlap
      langchain.prompts.example_selector.semantic_similarity: langchain_core.example_selectors.semantic_similarity
      langchain.pydantic_v1: pydantic.v1
      langchain.requests: langchain_community.utilities
      langchain.retrievers: langchain_community.retrievers
      langchain.retrievers.azure_ai_search: langchain_community.retrievers
      langchain.retrievers.contextual_compression: langchain_classic.retrievers.contextual_compression
      langchain.retrievers.document_compressors: langchain_classic.retrievers.document_compressors
      langchain.retrievers.document_compressors.cross_encoder: langchain_core.cross_encoders
      langchain.retrievers.ensemble: langchain_classic.retrievers.ensemble
      langchain.retrievers.google_vertex_ai_search: langchain_community.retrievers
      langchain.retrievers.llama_index: langchain_community.retrievers
      langchain.retrievers.merger_retriever: langchain_classic.retrievers.merger_retriever
      langchain.retrievers.multi_query: langchain_classic.retrievers.multi_query
      langchain.retrievers.multi_vector: langchain_classic.retrievers.multi_vector
      langchain.retrievers.parent_document_retriever: langchain_classic.retrievers.parent_document_retriever
      langchain.retrievers.re_phraser: langchain_classic.retrievers.re_phraser
      langchain.retrievers.self_query.base: langchain_classic.retrievers.self_query.base
      langchain.retrievers.self_query.deeplake: langchain_community.query_constructors.deeplake
      langchain.retrievers.self_query.milvus: langchain_community.query_constructors.milvus
      langchain.retrievers.self_query.vectara: langchain_community.query_constructors.vectara
      langchain.retrievers.time_weighted_retriever: langchain_classic.retrievers.time_weighted_retriever
      langchain.runnables.hub: langchain_classic.runnables.hub
      langchain.runnables.openai_functions: langchain_classic.runnables.openai_functions
      langchain.schema.agent: langchain_core.agents
      langchain.schema.cache: langchain_core.caches
      langchain.schema.callbacks.base: langchain_core.callbacks.base
      langchain.schema.callbacks.manager: langchain_core.callbacks.manager
      langchain.schema.callbacks.stdout: langchain_core.callbacks.stdout
      langchain.schema.callbacks.streaming_stdout: langchain_core.callbacks.streaming_stdout
      langchain.schema.callbacks.tracers.evaluation: langchain_core.tracers.evaluation
      langchain.schema.callbacks.tracers.langchain: langchain_core.tracers.langchain
      langchain.schema.callbacks.tracers.log_stream: langchain_core.tracers.log_stream
      langchain.schema.callbacks.tracers.root_listeners: langchain_core.tracers.root_listeners
      langchain.schema.callbacks.tracers.run_collector: langchain_core.tracers.run_collector
      langchain.schema.callbacks.tracers.stdout: langchain_core.tracers.stdout
      langchain.schema.chat: langchain_core.chat_sessions
      langchain.schema.chat_history: langchain_core.chat_history
      langchain.schema.document: langchain_core.documents
      langchain.schema.embeddings: langchain_core.embeddings
      langchain.schema.exceptions: langchain_core.exceptions
      langchain.schema.language_model: langchain_core.language_models
      langchain.schema.memory: langchain_classic.base_memory
      langchain.schema.messages: langchain_core.messages
      langchain.schema.output: langchain_core.outputs
      langchain.schema.output_parser: langchain_core.output_parsers
      langchain.schema.prompt: langchain_core.prompt_values
      langchain.schema.prompt_template: langchain_core.prompts
      langchain.schema.retriever: langchain_core.retrievers
      langchain.schema.runnable.base: langchain_core.runnables.base
      langchain.schema.runnable.branch: langchain_core.runnables.branch
      langchain.schema.runnable.config: langchain_core.runnables.config
      langchain.schema.runnable.configurable: langchain_core.runnables.configurable
      langchain.schema.runnable.fallbacks: langchain_core.runnables.fallbacks
      langchain.schema.runnable.history: langchain_core.runnables.history
      langchain.schema.runnable.passthrough: langchain_core.runnables.passthrough
      langchain.schema.runnable.router: langchain_core.runnables.router
      langchain.schema.runnable.utils: langchain_core.runnables.utils
      langchain.schema.storage: langchain_classic.schema.storage
      langchain.schema.vectorstore: langchain_core.vectorstores
      langchain.smith: langchain_classic.smith
      langchain.storage.encoder_backed: langchain_classic.storage.encoder_backed
      langchain.storage.exceptions: langchain_core.stores
      langchain.storage.file_system: langchain_classic.storage.file_system
      langchain.storage.in_memory: langchain_core.stores
      langchain.storage.upstash_redis: langchain_community.storage
      langchain.tools.ainetwork.base: langchain_community.tools.ainetwork.base
      langchain.tools.amadeus.closest_airport: langchain_community.tools.amadeus.closest_airport
      langchain.tools.amadeus.flight_search: langchain_community.tools.amadeus.flight_search
      langchain.tools.azure_cognitive_services: langchain_community.tools
      langchain.tools.base: langchain_core.tools
      langchain.tools.bing_search.tool: langchain_community.tools
      langchain.tools.dataforseo_api_search.tool: langchain_community.tools.dataforseo_api_search.tool
      langchain.tools.ddg_search: langchain_classic.tools.ddg_search
      langchain.tools.edenai: langchain_community.tools
      langchain.tools.eleven_labs: langchain_classic.tools.eleven_labs
      langchain.tools.file_management: langchain_community.tools
      langchain.tools.gmail: langchain_community.tools
      langchain.tools.golden_query: langchain_classic.tools.golden_query
      langchain.tools.google_cloud: langchain_classic.tools.google_cloud
      langchain.tools.google_finance: langchain_classic.tools.google_finance
      langchain.tools.google_jobs: langchain_classic.tools.google_jobs
      langchain.tools.google_lens: langchain_classic.tools.google_lens
      langchain.tools.google_places: langchain_classic.tools.google_places
      langchain.tools.google_scholar: langchain_classic.tools.google_scholar
      langchain.tools.google_serper.tool: langchain_community.tools
      langchain.tools.google_trends: langchain_classic.tools.google_trends
      langchain.tools.human: langchain_classic.tools.human
      langchain.tools.memorize: langchain_classic.tools.memorize
      langchain.tools.memorize.tool: langchain_community.tools.memorize.tool
      langchain.tools.metaphor_search: langchain_classic.tools.metaphor_search
      langchain.tools.multion.close_session: langchain_community.tools.multion.close_session
      langchain.tools.multion.create_session: langchain_community.tools.multion.create_session
      langchain.tools.multion.update_session: langchain_community.tools.multion.update_session
      langchain.tools.nuclia: langchain_classic.tools.nuclia
      langchain.tools.nuclia.tool: langchain_community.tools.nuclia.tool
      langchain.tools.office365: langchain_community.tools
      langchain.tools.openapi.utils.api_models: langchain_community.tools.openapi.utils.api_models
      langchain.tools.openweathermap: langchain_classic.tools.openweathermap
      langchain.tools.playwright: langchain_community.tools
      langchain.tools.plugin: langchain_community.tools.plugin
      langchain.tools.powerbi.tool: langchain_community.tools
      langchain.tools.reddit_search.tool: langchain_community.tools
      langchain.tools.requests.tool: langchain_community.tools
      langchain.tools.retriever: langchain_core.tools
      langchain.tools.searchapi.tool: langchain_community.tools
      langchain.tools.searx_search.tool: langchain_community.tools
      langchain.tools.shell: langchain_classic.tools.shell
      langchain.tools.slack: langchain_community.tools
      langchain.tools.spark_sql.tool: langchain_community.tools
      langchain.tools.sql_database.prompt: langchain_community.tools.sql_database.prompt
      langchain.tools.sql_database.tool: langchain_community.tools
      langchain.tools.steamship_image_generation: langchain_classic.tools.steamship_image_generation
      langchain.tools.tavily_search.tool: langchain_community.tools.tavily_search.tool
      langchain.tools.vectorstore.tool: langchain_community.tools
      langchain.tools.wolfram_alpha: langchain_classic.tools.wolfram_alpha
      langchain.tools.zapier.tool: langchain_community.tools
      langchain.utilities: langchain_community.utilities
      langchain.utilities.requests: langchain_community.utilities
      langchain.utils.aiter: langchain_core.utils.aiter
      langchain.utils.env: langchain_core.utils.env
      langchain.utils.ernie_functions: langchain_community.utils.ernie_functions
      langchain.utils.formatting: langchain_core.utils.formatting
      langchain.utils.html: langchain_core.utils.html
      langchain.utils.input: langchain_core.utils.input
      langchain.utils.iter: langchain_core.utils.iter
      langchain.utils.json_schema: langchain_core.utils.json_schema
      langchain.utils.math: langchain_community.utils.math
      langchain.utils.pydantic: langchain_core.utils.pydantic
      langchain.utils.strings: langchain_core.utils.strings
      langchain.utils.utils: langchain_core.utils.utils
      langchain.vectorstores: langchain_community.vectorstores
      langchain.vectorstores.alibabacloud_opensearch: langchain_community.vectorstores
      langchain.vectorstores.base: langchain_core.vectorstores
      langchain.vectorstores.clickhouse: langchain_community.vectorstores
      langchain.vectorstores.elastic_vector_search: langchain_community.vectorstores
      langchain.vectorstores.redis.filters: langchain_community.vectorstores.redis.filters
      langchain.vectorstores.redis.schema: langchain_community.vectorstores.redis.schema
      langchain_core.memory: langchain_classic.base_memory
      langchain_core.pydantic_v1: pydantic.v1
  - name: aliases
    summary: Other names for one object become the name that stays.
    source: In langchain 0.3.27, both names give the same object.
    symbols:
      langchain.Anthropic: {to: langchain_community.llms.Anthropic, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.ArxivAPIWrapper: langchain_community.utilities.ArxivAPIWrapper
      langchain.Banana: {to: langchain_community.llms.Banana, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.BasePromptTemplate: langchain_core.prompts.BasePromptTemplate
      langchain.CerebriumAI: {to: langchain_community.llms.CerebriumAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.Cohere: {to: langchain_community.llms.Cohere, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.ElasticVectorSearch: langchain_community.vectorstores.ElasticVectorSearch
      langchain.FAISS: langchain_community.vectorstores.FAISS
      langchain.FewShotPromptTemplate: langchain_core.prompts.FewShotPromptTemplate
      langchain.ForefrontAI: {to: langchain_community.llms.ForefrontAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.GoldenQueryAPIWrapper: langchain_community.utilities.GoldenQueryAPIWrapper
      langchain.GoogleSearchAPIWrapper: langchain_community.utilities.google_search.GoogleSearchAPIWrapper
      langchain.GoogleSerperAPIWrapper: langchain_community.utilities.GoogleSerperAPIWrapper
      langchain.GooseAI: {to: langchain_community.llms.GooseAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.HuggingFaceHub: {to: langchain_community.llms.HuggingFaceHub, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.HuggingFacePipeline: {to: langchain_community.llms.huggingface_pipeline.HuggingFacePipeline, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.HuggingFaceTextGenInference: {to: langchain_community.llms.HuggingFaceTextGenInference, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.InMemoryDocstore: langchain_community.docstore.InMemoryDocstore
      langchain.LlamaCpp: {to: langchain_community.llms.LlamaCpp, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.Modal: {to: langchain_community.llms.Modal, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.OpenAI: {to: langchain_community.llms.OpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.Petals: {to: langchain_community.llms.Petals, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.PipelineAI: {to: langchain_community.llms.PipelineAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.PowerBIDataset: langchain_community.utilities.PowerBIDataset
      langchain.Prompt: langchain_core.prompts.PromptTemplate
      langchain.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.SQLDatabase: langchain_community.utilities.SQLDatabase
      langchain.SagemakerEndpoint: {to: langchain_community.llms.SagemakerEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.SearxSearchWrapper: langchain_community.utilities.SearxSearchWrapper
      langchain.SerpAPIChain: langchain_community.utilities.SerpAPIWrapper
      langchain.SerpAPIWrapper: langchain_community.utilities.SerpAPIWrapper
      langchain.StochasticAI: {to: langchain_community.llms.StochasticAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.Wikipedia: langchain_community.docstore.Wikipedia
      langchain.WikipediaAPIWrapper: langchain_community.utilities.WikipediaAPIWrapper
      langchain.WolframAlphaAPIWrapper: langchain_community.utilities.WolframAlphaAPIWrapper
      langchain.Writer: {to: langchain_community.llms.Writer, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.surface_langchain_deprecation_warnings: langchain_core.surface_langchain_deprecation_warnings
      langchain.agents.Tool: {to: langchain_core.tools.Tool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.create_json_agent: langchain_community.agent_toolkits.json.base.create_json_agent
      langchain.agents.create_openapi_agent: langchain_community.agent_toolkits.openapi.base.create_openapi_agent
      langchain.agents.create_pbi_agent: langchain_community.agent_toolkits.powerbi.base.create_pbi_agent
      langchain.agents.create_pbi_chat_agent: langchain_community.agent_toolkits.powerbi.chat_base.create_pbi_chat_agent
      langchain.agents.create_spark_sql_agent: langchain_community.agent_toolkits.spark_sql.base.create_spark_sql_agent
      langchain.agents.create_sql_agent: langchain_community.agent_toolkits.sql.base.create_sql_agent
      langchain.agents.get_all_tool_names: langchain_community.agent_toolkits.load_tools.get_all_tool_names
      langchain.agents.load_huggingface_tool: langchain_community.agent_toolkits.load_tools.load_huggingface_tool
      langchain.agents.load_tools: langchain_community.agent_toolkits.load_tools.load_tools
      langchain.agents.tool: langchain_core.tools.convert.tool
      langchain.agents.agent_toolkits.AINetworkToolkit: langchain_community.agent_toolkits.ainetwork.toolkit.AINetworkToolkit
      langchain.agents.agent_toolkits.AmadeusToolkit: langchain_community.agent_toolkits.amadeus.toolkit.AmadeusToolkit
      langchain.agents.agent_toolkits.AzureCognitiveServicesToolkit: langchain_community.agent_toolkits.azure_cognitive_services.AzureCognitiveServicesToolkit
      langchain.agents.agent_toolkits.FileManagementToolkit: langchain_community.agent_toolkits.file_management.toolkit.FileManagementToolkit
      langchain.agents.agent_toolkits.GmailToolkit: langchain_community.agent_toolkits.gmail.toolkit.GmailToolkit
      langchain.agents.agent_toolkits.JiraToolkit: langchain_community.agent_toolkits.jira.toolkit.JiraToolkit
      langchain.agents.agent_toolkits.JsonToolkit: langchain_community.agent_toolkits.json.toolkit.JsonToolkit
      langchain.agents.agent_toolkits.MultionToolkit: langchain_community.agent_toolkits.multion.toolkit.MultionToolkit
      langchain.agents.agent_toolkits.NLAToolkit: langchain_community.agent_toolkits.nla.toolkit.NLAToolkit
      langchain.agents.agent_toolkits.NasaToolkit: langchain_community.agent_toolkits.nasa.toolkit.NasaToolkit
      langchain.agents.agent_toolkits.O365Toolkit: langchain_community.agent_toolkits.office365.toolkit.O365Toolkit
      langchain.agents.agent_toolkits.OpenAPIToolkit: langchain_community.agent_toolkits.openapi.toolkit.OpenAPIToolkit
      langchain.agents.agent_toolkits.PlayWrightBrowserToolkit: langchain_community.agent_toolkits.playwright.toolkit.PlayWrightBrowserToolkit
      langchain.agents.agent_toolkits.PowerBIToolkit: langchain_community.agent_toolkits.powerbi.toolkit.PowerBIToolkit
      langchain.agents.agent_toolkits.SQLDatabaseToolkit: langchain_community.agent_toolkits.sql.toolkit.SQLDatabaseToolkit
      langchain.agents.agent_toolkits.SlackToolkit: langchain_community.agent_toolkits.slack.toolkit.SlackToolkit
      langchain.agents.agent_toolkits.SparkSQLToolkit: langchain_community.agent_toolkits.spark_sql.toolkit.SparkSQLToolkit
      langchain.agents.agent_toolkits.SteamToolkit: langchain_community.agent_toolkits.steam.toolkit.SteamToolkit
      langchain.agents.agent_toolkits.ZapierToolkit: langchain_community.agent_toolkits.zapier.toolkit.ZapierToolkit
      langchain.agents.agent_toolkits.create_json_agent: langchain_community.agent_toolkits.json.base.create_json_agent
      langchain.agents.agent_toolkits.create_openapi_agent: langchain_community.agent_toolkits.openapi.base.create_openapi_agent
      langchain.agents.agent_toolkits.create_pbi_agent: langchain_community.agent_toolkits.powerbi.base.create_pbi_agent
      langchain.agents.agent_toolkits.create_pbi_chat_agent: langchain_community.agent_toolkits.powerbi.chat_base.create_pbi_chat_agent
      langchain.agents.agent_toolkits.create_retriever_tool: langchain_core.tools.retriever.create_retriever_tool
      langchain.agents.agent_toolkits.create_spark_sql_agent: langchain_community.agent_toolkits.spark_sql.base.create_spark_sql_agent
      langchain.agents.agent_toolkits.create_sql_agent: langchain_community.agent_toolkits.sql.base.create_sql_agent
      langchain.agents.agent_toolkits.ainetwork.toolkit.AINetworkToolkit: langchain_community.agent_toolkits.ainetwork.toolkit.AINetworkToolkit
      langchain.agents.agent_toolkits.amadeus.toolkit.AmadeusToolkit: langchain_community.agent_toolkits.amadeus.toolkit.AmadeusToolkit
      langchain.agents.agent_toolkits.azure_cognitive_services.AzureCognitiveServicesToolkit: langchain_community.agent_toolkits.azure_cognitive_services.AzureCognitiveServicesToolkit
      langchain.agents.agent_toolkits.clickup.toolkit.ClickupToolkit: langchain_community.agent_toolkits.clickup.toolkit.ClickupToolkit
      langchain.agents.agent_toolkits.file_management.FileManagementToolkit: langchain_community.agent_toolkits.file_management.toolkit.FileManagementToolkit
      langchain.agents.agent_toolkits.file_management.toolkit.FileManagementToolkit: langchain_community.agent_toolkits.file_management.toolkit.FileManagementToolkit
      langchain.agents.agent_toolkits.gitlab.toolkit.GitLabToolkit: langchain_community.agent_toolkits.gitlab.toolkit.GitLabToolkit
      langchain.agents.agent_toolkits.gmail.toolkit.GmailToolkit: langchain_community.agent_toolkits.gmail.toolkit.GmailToolkit
      langchain.agents.agent_toolkits.jira.toolkit.JiraToolkit: langchain_community.agent_toolkits.jira.toolkit.JiraToolkit
      langchain.agents.agent_toolkits.json.base.create_json_agent: langchain_community.agent_toolkits.json.base.create_json_agent
      langchain.agents.agent_toolkits.json.toolkit.JsonToolkit: langchain_community.agent_toolkits.json.toolkit.JsonToolkit
      langchain.agents.agent_toolkits.multion.toolkit.MultionToolkit: langchain_community.agent_toolkits.multion.toolkit.MultionToolkit
      langchain.agents.agent_toolkits.nasa.toolkit.NasaToolkit: langchain_community.agent_toolkits.nasa.toolkit.NasaToolkit
      langchain.agents.agent_toolkits.nla.tool.NLATool: {to: langchain_community.agent_toolkits.nla.tool.NLATool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.agent_toolkits.nla.toolkit.NLAToolkit: langchain_community.agent_toolkits.nla.toolkit.NLAToolkit
      langchain.agents.agent_toolkits.office365.toolkit.O365Toolkit: langchain_community.agent_toolkits.office365.toolkit.O365Toolkit
      langchain.agents.agent_toolkits.openapi.base.create_openapi_agent: langchain_community.agent_toolkits.openapi.base.create_openapi_agent
      langchain.agents.agent_toolkits.openapi.planner.RequestsDeleteToolWithParsing: {to: langchain_community.agent_toolkits.openapi.planner.RequestsDeleteToolWithParsing, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.agent_toolkits.openapi.planner.RequestsGetToolWithParsing: {to: langchain_community.agent_toolkits.openapi.planner.RequestsGetToolWithParsing, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.agent_toolkits.openapi.planner.RequestsPatchToolWithParsing: {to: langchain_community.agent_toolkits.openapi.planner.RequestsPatchToolWithParsing, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.agent_toolkits.openapi.planner.RequestsPostToolWithParsing: {to: langchain_community.agent_toolkits.openapi.planner.RequestsPostToolWithParsing, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.agent_toolkits.openapi.planner.RequestsPutToolWithParsing: {to: langchain_community.agent_toolkits.openapi.planner.RequestsPutToolWithParsing, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.agent_toolkits.playwright.PlayWrightBrowserToolkit: langchain_community.agent_toolkits.playwright.toolkit.PlayWrightBrowserToolkit
      langchain.agents.agent_toolkits.playwright.toolkit.PlayWrightBrowserToolkit: langchain_community.agent_toolkits.playwright.toolkit.PlayWrightBrowserToolkit
      langchain.agents.agent_toolkits.powerbi.base.create_pbi_agent: langchain_community.agent_toolkits.powerbi.base.create_pbi_agent
      langchain.agents.agent_toolkits.powerbi.chat_base.create_pbi_chat_agent: langchain_community.agent_toolkits.powerbi.chat_base.create_pbi_chat_agent
      langchain.agents.agent_toolkits.powerbi.toolkit.PowerBIToolkit: langchain_community.agent_toolkits.powerbi.toolkit.PowerBIToolkit
      langchain.agents.agent_toolkits.slack.toolkit.SlackToolkit: langchain_community.agent_toolkits.slack.toolkit.SlackToolkit
      langchain.agents.agent_toolkits.spark_sql.base.create_spark_sql_agent: langchain_community.agent_toolkits.spark_sql.base.create_spark_sql_agent
      langchain.agents.agent_toolkits.spark_sql.toolkit.SparkSQLToolkit: langchain_community.agent_toolkits.spark_sql.toolkit.SparkSQLToolkit
      langchain.agents.agent_toolkits.sql.base.create_sql_agent: langchain_community.agent_toolkits.sql.base.create_sql_agent
      langchain.agents.agent_toolkits.sql.toolkit.SQLDatabaseToolkit: langchain_community.agent_toolkits.sql.toolkit.SQLDatabaseToolkit
      langchain.agents.agent_toolkits.steam.toolkit.SteamToolkit: langchain_community.agent_toolkits.steam.toolkit.SteamToolkit
      langchain.agents.agent_toolkits.zapier.toolkit.ZapierToolkit: langchain_community.agent_toolkits.zapier.toolkit.ZapierToolkit
      langchain.agents.react.textworld_prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.agents.react.wiki_prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.agents.self_ask_with_search.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.agents.tools.tool: langchain_core.tools.tool
      langchain.callbacks.AimCallbackHandler: langchain_community.callbacks.aim_callback.AimCallbackHandler
      langchain.callbacks.ArgillaCallbackHandler: langchain_community.callbacks.argilla_callback.ArgillaCallbackHandler
      langchain.callbacks.ArizeCallbackHandler: langchain_community.callbacks.arize_callback.ArizeCallbackHandler
      langchain.callbacks.ArthurCallbackHandler: langchain_community.callbacks.arthur_callback.ArthurCallbackHandler
      langchain.callbacks.ClearMLCallbackHandler: langchain_community.callbacks.clearml_callback.ClearMLCallbackHandler
      langchain.callbacks.CometCallbackHandler: langchain_community.callbacks.comet_ml_callback.CometCallbackHandler
      langchain.callbacks.ContextCallbackHandler: langchain_community.callbacks.context_callback.ContextCallbackHandler
      langchain.callbacks.FileCallbackHandler: langchain_core.callbacks.FileCallbackHandler
      langchain.callbacks.FlyteCallbackHandler: langchain_community.callbacks.flyte_callback.FlyteCallbackHandler
      langchain.callbacks.HumanApprovalCallbackHandler: langchain_community.callbacks.human.HumanApprovalCallbackHandler
      langchain.callbacks.InfinoCallbackHandler: langchain_community.callbacks.infino_callback.InfinoCallbackHandler
      langchain.callbacks.LLMThoughtLabeler: langchain_community.callbacks.streamlit.streamlit_callback_handler.LLMThoughtLabeler
      langchain.callbacks.LLMonitorCallbackHandler: langchain_community.callbacks.llmonitor_callback.LLMonitorCallbackHandler
      langchain.callbacks.LabelStudioCallbackHandler: langchain_community.callbacks.labelstudio_callback.LabelStudioCallbackHandler
      langchain.callbacks.LangChainTracer: langchain_core.tracers.langchain.LangChainTracer
      langchain.callbacks.MlflowCallbackHandler: langchain_community.callbacks.mlflow_callback.MlflowCallbackHandler
      langchain.callbacks.OpenAICallbackHandler: langchain_community.callbacks.openai_info.OpenAICallbackHandler
      langchain.callbacks.PromptLayerCallbackHandler: langchain_community.callbacks.promptlayer_callback.PromptLayerCallbackHandler
      langchain.callbacks.SageMakerCallbackHandler: langchain_community.callbacks.sagemaker_callback.SageMakerCallbackHandler
      langchain.callbacks.StdOutCallbackHandler: langchain_core.callbacks.StdOutCallbackHandler
      langchain.callbacks.StreamingStdOutCallbackHandler: langchain_core.callbacks.StreamingStdOutCallbackHandler
      langchain.callbacks.StreamlitCallbackHandler: langchain_community.callbacks.streamlit.StreamlitCallbackHandler
      langchain.callbacks.TrubricsCallbackHandler: langchain_community.callbacks.trubrics_callback.TrubricsCallbackHandler
      langchain.callbacks.WandbCallbackHandler: langchain_community.callbacks.wandb_callback.WandbCallbackHandler
      langchain.callbacks.WhyLabsCallbackHandler: langchain_community.callbacks.whylabs_callback.WhyLabsCallbackHandler
      langchain.callbacks.collect_runs: langchain_core.tracers.context.collect_runs
      langchain.callbacks.get_openai_callback: langchain_community.callbacks.manager.get_openai_callback
      langchain.callbacks.tracing_v2_enabled: langchain_core.tracers.context.tracing_v2_enabled
      langchain.callbacks.wandb_tracing_enabled: langchain_community.callbacks.manager.wandb_tracing_enabled
      langchain.callbacks.argilla_callback.ArgillaCallbackHandler: langchain_community.callbacks.argilla_callback.ArgillaCallbackHandler
      langchain.callbacks.arize_callback.ArizeCallbackHandler: langchain_community.callbacks.arize_callback.ArizeCallbackHandler
      langchain.callbacks.arthur_callback.ArthurCallbackHandler: langchain_community.callbacks.arthur_callback.ArthurCallbackHandler
      langchain.callbacks.clearml_callback.ClearMLCallbackHandler: langchain_community.callbacks.clearml_callback.ClearMLCallbackHandler
      langchain.callbacks.comet_ml_callback.CometCallbackHandler: langchain_community.callbacks.comet_ml_callback.CometCallbackHandler
      langchain.callbacks.confident_callback.DeepEvalCallbackHandler: langchain_community.callbacks.confident_callback.DeepEvalCallbackHandler
      langchain.callbacks.context_callback.ContextCallbackHandler: langchain_community.callbacks.context_callback.ContextCallbackHandler
      langchain.callbacks.flyte_callback.FlyteCallbackHandler: langchain_community.callbacks.flyte_callback.FlyteCallbackHandler
      langchain.callbacks.infino_callback.InfinoCallbackHandler: langchain_community.callbacks.infino_callback.InfinoCallbackHandler
      langchain.callbacks.llmonitor_callback.LLMonitorCallbackHandler: langchain_community.callbacks.llmonitor_callback.LLMonitorCallbackHandler
      langchain.callbacks.manager.Callbacks: langchain_core.callbacks.Callbacks
      langchain.callbacks.manager.collect_runs: langchain_core.tracers.context.collect_runs
      langchain.callbacks.manager.env_var_is_set: langchain_core.utils.env.env_var_is_set
      langchain.callbacks.manager.get_openai_callback: langchain_community.callbacks.manager.get_openai_callback
      langchain.callbacks.manager.tracing_v2_enabled: langchain_core.tracers.context.tracing_v2_enabled
      langchain.callbacks.manager.wandb_tracing_enabled: langchain_community.callbacks.manager.wandb_tracing_enabled
      langchain.callbacks.openai_info.OpenAICallbackHandler: langchain_community.callbacks.openai_info.OpenAICallbackHandler
      langchain.callbacks.promptlayer_callback.PromptLayerCallbackHandler: langchain_community.callbacks.promptlayer_callback.PromptLayerCallbackHandler
      langchain.callbacks.sagemaker_callback.SageMakerCallbackHandler: langchain_community.callbacks.sagemaker_callback.SageMakerCallbackHandler
      langchain.callbacks.streamlit.BaseCallbackHandler: langchain_core.callbacks.base.BaseCallbackHandler
      langchain.callbacks.tracers.ConsoleCallbackHandler: langchain_core.tracers.stdout.ConsoleCallbackHandler
      langchain.callbacks.tracers.FunctionCallbackHandler: langchain_core.tracers.stdout.FunctionCallbackHandler
      langchain.callbacks.tracers.LangChainTracer: langchain_core.tracers.langchain.LangChainTracer
      langchain.callbacks.tracers.WandbTracer: langchain_community.callbacks.tracers.wandb.WandbTracer
      langchain.callbacks.tracers.base.BaseTracer: langchain_core.tracers.base.BaseTracer
      langchain.callbacks.tracers.base.TracerException: langchain_core.exceptions.TracerException
      langchain.callbacks.tracers.schemas.Run: langchain_core.tracers.schemas.Run
      langchain.callbacks.trubrics_callback.TrubricsCallbackHandler: langchain_community.callbacks.trubrics_callback.TrubricsCallbackHandler
      langchain.callbacks.wandb_callback.WandbCallbackHandler: langchain_community.callbacks.wandb_callback.WandbCallbackHandler
      langchain.callbacks.whylabs_callback.WhyLabsCallbackHandler: langchain_community.callbacks.whylabs_callback.WhyLabsCallbackHandler
      langchain.chains.ArangoGraphQAChain: langchain_community.chains.graph_qa.arangodb.ArangoGraphQAChain
      langchain.chains.FalkorDBQAChain: langchain_community.chains.graph_qa.falkordb.FalkorDBQAChain
      langchain.chains.GraphCypherQAChain: langchain_community.chains.graph_qa.cypher.GraphCypherQAChain
      langchain.chains.GraphQAChain: langchain_community.chains.graph_qa.base.GraphQAChain
      langchain.chains.GraphSparqlQAChain: langchain_community.chains.graph_qa.sparql.GraphSparqlQAChain
      langchain.chains.HugeGraphQAChain: langchain_community.chains.graph_qa.hugegraph.HugeGraphQAChain
      langchain.chains.KuzuQAChain: langchain_community.chains.graph_qa.kuzu.KuzuQAChain
      langchain.chains.LLMRequestsChain: langchain_community.chains.llm_requests.LLMRequestsChain
      langchain.chains.NebulaGraphQAChain: langchain_community.chains.graph_qa.nebulagraph.NebulaGraphQAChain
      langchain.chains.OntotextGraphDBQAChain: langchain_community.chains.graph_qa.ontotext_graphdb.OntotextGraphDBQAChain
      langchain.chains.OpenAPIEndpointChain: langchain_community.chains.openapi.chain.OpenAPIEndpointChain
      langchain.chains.api.openapi.chain.OpenAPIEndpointChain: langchain_community.chains.openapi.chain.OpenAPIEndpointChain
      langchain.chains.api.openapi.requests_chain.APIRequesterChain: langchain_community.chains.openapi.requests_chain.APIRequesterChain
      langchain.chains.api.openapi.requests_chain.APIRequesterOutputParser: langchain_community.chains.openapi.requests_chain.APIRequesterOutputParser
      langchain.chains.api.openapi.requests_chain.REQUEST_TEMPLATE: langchain_community.chains.openapi.prompts.REQUEST_TEMPLATE
      langchain.chains.api.openapi.response_chain.APIResponderChain: langchain_community.chains.openapi.response_chain.APIResponderChain
      langchain.chains.api.openapi.response_chain.APIResponderOutputParser: langchain_community.chains.openapi.response_chain.APIResponderOutputParser
      langchain.chains.api.openapi.response_chain.RESPONSE_TEMPLATE: langchain_community.chains.openapi.prompts.RESPONSE_TEMPLATE
      langchain.chains.api.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.chat_vector_db.prompts.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.constitutional_ai.prompts.FewShotPromptTemplate: langchain_core.prompts.few_shot.FewShotPromptTemplate
      langchain.chains.constitutional_ai.prompts.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.conversation.memory.ConversationKGMemory: langchain_community.memory.kg.ConversationKGMemory
      langchain.chains.conversation.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.conversational_retrieval.prompts.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.elasticsearch_database.prompts.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.graph_qa.arangodb.ArangoGraphQAChain: langchain_community.chains.graph_qa.arangodb.ArangoGraphQAChain
      langchain.chains.graph_qa.base.GraphQAChain: langchain_community.chains.graph_qa.base.GraphQAChain
      langchain.chains.graph_qa.cypher.CYPHER_GENERATION_PROMPT: langchain_community.chains.graph_qa.prompts.CYPHER_GENERATION_PROMPT
      langchain.chains.graph_qa.gremlin.GRAPHDB_SPARQL_FIX_TEMPLATE: langchain_community.chains.graph_qa.prompts.GRAPHDB_SPARQL_FIX_TEMPLATE
      langchain.chains.graph_qa.hugegraph.HugeGraphQAChain: langchain_community.chains.graph_qa.hugegraph.HugeGraphQAChain
      langchain.chains.graph_qa.nebulagraph.NebulaGraphQAChain: langchain_community.chains.graph_qa.nebulagraph.NebulaGraphQAChain
      langchain.chains.graph_qa.ontotext_graphdb.OntotextGraphDBQAChain: langchain_community.chains.graph_qa.ontotext_graphdb.OntotextGraphDBQAChain
      langchain.chains.graph_qa.sparql.GraphSparqlQAChain: langchain_community.chains.graph_qa.sparql.GraphSparqlQAChain
      langchain.chains.hyde.prompts.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.llm_checker.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.llm_math.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.llm_requests.LLMRequestsChain: langchain_community.chains.llm_requests.LLMRequestsChain
      langchain.chains.natbot.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.openai_functions.convert_to_openai_function: langchain_core.utils.function_calling.convert_to_openai_function
      langchain.chains.openai_functions.base.PYTHON_TO_JSON_TYPES: langchain_core.utils.function_calling.PYTHON_TO_JSON_TYPES
      langchain.chains.openai_functions.base.convert_to_openai_function: langchain_core.utils.function_calling.convert_to_openai_function
      langchain.chains.qa_generation.prompt.ChatPromptTemplate: langchain_core.prompts.chat.ChatPromptTemplate
      langchain.chains.qa_generation.prompt.HumanMessagePromptTemplate: langchain_core.prompts.chat.HumanMessagePromptTemplate
      langchain.chains.qa_generation.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.qa_generation.prompt.SystemMessagePromptTemplate: langchain_core.prompts.chat.SystemMessagePromptTemplate
      langchain.chains.qa_with_sources.map_reduce_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.qa_with_sources.refine_prompts.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.qa_with_sources.stuff_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.query_constructor.prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.question_answering.map_reduce_prompt.ChatPromptTemplate: langchain_core.prompts.chat.ChatPromptTemplate
      langchain.chains.question_answering.map_reduce_prompt.HumanMessagePromptTemplate: langchain_core.prompts.chat.HumanMessagePromptTemplate
      langchain.chains.question_answering.map_reduce_prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.question_answering.map_reduce_prompt.SystemMessagePromptTemplate: langchain_core.prompts.chat.SystemMessagePromptTemplate
      langchain.chains.question_answering.map_rerank_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.question_answering.refine_prompts.ChatPromptTemplate: langchain_core.prompts.chat.ChatPromptTemplate
      langchain.chains.question_answering.refine_prompts.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.question_answering.stuff_prompt.ChatPromptTemplate: langchain_core.prompts.chat.ChatPromptTemplate
      langchain.chains.question_answering.stuff_prompt.HumanMessagePromptTemplate: langchain_core.prompts.chat.HumanMessagePromptTemplate
      langchain.chains.question_answering.stuff_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.question_answering.stuff_prompt.SystemMessagePromptTemplate: langchain_core.prompts.chat.SystemMessagePromptTemplate
      langchain.chains.retrieval_qa.prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.sql_database.prompt.CommaSeparatedListOutputParser: langchain_core.output_parsers.list.CommaSeparatedListOutputParser
      langchain.chains.sql_database.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.chains.summarize.map_reduce_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.summarize.refine_prompts.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chains.summarize.stuff_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.chat_loaders.facebook_messenger.FolderFacebookMessengerChatLoader: langchain_community.chat_loaders.facebook_messenger.FolderFacebookMessengerChatLoader
      langchain.chat_loaders.facebook_messenger.SingleFileFacebookMessengerChatLoader: langchain_community.chat_loaders.facebook_messenger.SingleFileFacebookMessengerChatLoader
      langchain.chat_loaders.imessage.IMessageChatLoader: langchain_community.chat_loaders.imessage.IMessageChatLoader
      langchain.chat_loaders.slack.SlackChatLoader: langchain_community.chat_loaders.slack.SlackChatLoader
      langchain.chat_loaders.telegram.TelegramChatLoader: langchain_community.chat_loaders.telegram.TelegramChatLoader
      langchain.chat_loaders.whatsapp.WhatsAppChatLoader: langchain_community.chat_loaders.whatsapp.WhatsAppChatLoader
      langchain.chat_models.ChatAnyscale: {to: langchain_community.chat_models.ChatAnyscale, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatBaichuan: {to: langchain_community.chat_models.ChatBaichuan, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatEverlyAI: {to: langchain_community.chat_models.ChatEverlyAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatGooglePalm: {to: langchain_community.chat_models.ChatGooglePalm, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatHunyuan: {to: langchain_community.chat_models.ChatHunyuan, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatJavelinAIGateway: {to: langchain_community.chat_models.ChatJavelinAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatKonko: {to: langchain_community.chat_models.ChatKonko, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatMLflowAIGateway: {to: langchain_community.chat_models.ChatMLflowAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatMlflow: {to: langchain_community.chat_models.ChatMlflow, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatOpenAI: {to: langchain_community.chat_models.openai.ChatOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ChatYandexGPT: {to: langchain_community.chat_models.ChatYandexGPT, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.ErnieBotChat: {to: langchain_community.chat_models.ErnieBotChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.FakeListChatModel: {to: langchain_community.chat_models.FakeListChatModel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.HumanInputChatModel: {to: langchain_community.chat_models.HumanInputChatModel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.JinaChat: {to: langchain_community.chat_models.JinaChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.MiniMaxChat: {to: langchain_community.chat_models.MiniMaxChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.PaiEasChatEndpoint: {to: langchain_community.chat_models.PaiEasChatEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.PromptLayerChatOpenAI: {to: langchain_community.chat_models.PromptLayerChatOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.QianfanChatEndpoint: {to: langchain_community.chat_models.QianfanChatEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.VolcEngineMaasChat: {to: langchain_community.chat_models.VolcEngineMaasChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.anyscale.ChatAnyscale: {to: langchain_community.chat_models.anyscale.ChatAnyscale, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint: {to: langchain_community.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.baichuan.ChatBaichuan: {to: langchain_community.chat_models.baichuan.ChatBaichuan, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint: {to: langchain_community.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.base.SimpleChatModel: {to: langchain_core.language_models.SimpleChatModel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.base.agenerate_from_stream: langchain_core.language_models.chat_models.agenerate_from_stream
      langchain.chat_models.base.generate_from_stream: langchain_core.language_models.chat_models.generate_from_stream
      langchain.chat_models.ernie.ErnieBotChat: {to: langchain_community.chat_models.ernie.ErnieBotChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.everlyai.ChatEverlyAI: {to: langchain_community.chat_models.everlyai.ChatEverlyAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.fake.FakeListChatModel: {to: langchain_community.chat_models.fake.FakeListChatModel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.fake.FakeMessagesListChatModel: {to: langchain_community.chat_models.fake.FakeMessagesListChatModel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.google_palm.ChatGooglePalm: {to: langchain_community.chat_models.google_palm.ChatGooglePalm, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.human.HumanInputChatModel: {to: langchain_community.chat_models.human.HumanInputChatModel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.hunyuan.ChatHunyuan: {to: langchain_community.chat_models.hunyuan.ChatHunyuan, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.javelin_ai_gateway.ChatJavelinAIGateway: {to: langchain_community.chat_models.javelin_ai_gateway.ChatJavelinAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.jinachat.JinaChat: {to: langchain_community.chat_models.jinachat.JinaChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.konko.ChatKonko: {to: langchain_community.chat_models.konko.ChatKonko, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.meta.convert_messages_to_prompt_llama: langchain_community.chat_models.meta.convert_messages_to_prompt_llama
      langchain.chat_models.minimax.MiniMaxChat: {to: langchain_community.chat_models.minimax.MiniMaxChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.mlflow.ChatMlflow: {to: langchain_community.chat_models.mlflow.ChatMlflow, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway: {to: langchain_community.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.openai.ChatOpenAI: {to: langchain_community.chat_models.openai.ChatOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.pai_eas_endpoint.PaiEasChatEndpoint: {to: langchain_community.chat_models.pai_eas_endpoint.PaiEasChatEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.promptlayer_openai.PromptLayerChatOpenAI: {to: langchain_community.chat_models.promptlayer_openai.PromptLayerChatOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.tongyi.ChatTongyi: {to: langchain_community.chat_models.tongyi.ChatTongyi, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.volcengine_maas.VolcEngineMaasChat: {to: langchain_community.chat_models.volcengine_maas.VolcEngineMaasChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.chat_models.yandex.ChatYandexGPT: {to: langchain_community.chat_models.yandex.ChatYandexGPT, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.docstore.DocstoreFn: langchain_community.docstore.arbitrary_fn.DocstoreFn
      langchain.docstore.InMemoryDocstore: langchain_community.docstore.in_memory.InMemoryDocstore
      langchain.docstore.Wikipedia: langchain_community.docstore.wikipedia.Wikipedia
      langchain.docstore.arbitrary_fn.DocstoreFn: langchain_community.docstore.arbitrary_fn.DocstoreFn
      langchain.docstore.in_memory.InMemoryDocstore: langchain_community.docstore.in_memory.InMemoryDocstore
      langchain.docstore.wikipedia.Wikipedia: langchain_community.docstore.wikipedia.Wikipedia
      langchain.document_loaders.Blob: langchain_core.document_loaders.Blob
      langchain.document_loaders.BlobLoader: langchain_core.document_loaders.BlobLoader
      langchain.document_loaders.acreom.AcreomLoader: langchain_community.document_loaders.AcreomLoader
      langchain.document_loaders.airbyte_json.AirbyteJSONLoader: langchain_community.document_loaders.AirbyteJSONLoader
      langchain.document_loaders.airtable.AirtableLoader: langchain_community.document_loaders.AirtableLoader
      langchain.document_loaders.apify_dataset.ApifyDatasetLoader: langchain_community.document_loaders.ApifyDatasetLoader
      langchain.document_loaders.arcgis_loader.ArcGISLoader: langchain_community.document_loaders.ArcGISLoader
      langchain.document_loaders.arxiv.ArxivLoader: langchain_community.document_loaders.ArxivLoader
      langchain.document_loaders.assemblyai.AssemblyAIAudioTranscriptLoader: langchain_community.document_loaders.AssemblyAIAudioTranscriptLoader
      langchain.document_loaders.assemblyai.TranscriptFormat: langchain_community.document_loaders.assemblyai.TranscriptFormat
      langchain.document_loaders.async_html.AsyncHtmlLoader: langchain_community.document_loaders.AsyncHtmlLoader
      langchain.document_loaders.azlyrics.AZLyricsLoader: langchain_community.document_loaders.AZLyricsLoader
      langchain.document_loaders.azure_ai_data.AzureAIDataLoader: langchain_community.document_loaders.AzureAIDataLoader
      langchain.document_loaders.azure_blob_storage_container.AzureBlobStorageContainerLoader: langchain_community.document_loaders.AzureBlobStorageContainerLoader
      langchain.document_loaders.azure_blob_storage_file.AzureBlobStorageFileLoader: langchain_community.document_loaders.AzureBlobStorageFileLoader
      langchain.document_loaders.baiducloud_bos_directory.BaiduBOSDirectoryLoader: langchain_community.document_loaders.baiducloud_bos_directory.BaiduBOSDirectoryLoader
      langchain.document_loaders.baiducloud_bos_file.BaiduBOSFileLoader: langchain_community.document_loaders.baiducloud_bos_file.BaiduBOSFileLoader
      langchain.document_loaders.base_o365.O365BaseLoader: langchain_community.document_loaders.base_o365.O365BaseLoader
      langchain.document_loaders.bibtex.BibtexLoader: langchain_community.document_loaders.BibtexLoader
      langchain.document_loaders.bigquery.BigQueryLoader: langchain_community.document_loaders.BigQueryLoader
      langchain.document_loaders.bilibili.BiliBiliLoader: langchain_community.document_loaders.BiliBiliLoader
      langchain.document_loaders.blackboard.BlackboardLoader: langchain_community.document_loaders.BlackboardLoader
      langchain.document_loaders.blob_loaders.Blob: langchain_core.document_loaders.Blob
      langchain.document_loaders.blob_loaders.BlobLoader: langchain_core.document_loaders.BlobLoader
      langchain.document_loaders.blob_loaders.FileSystemBlobLoader: langchain_community.document_loaders.FileSystemBlobLoader
      langchain.document_loaders.blob_loaders.YoutubeAudioLoader: langchain_community.document_loaders.YoutubeAudioLoader
      langchain.document_loaders.blob_loaders.file_system.FileSystemBlobLoader: langchain_community.document_loaders.FileSystemBlobLoader
      langchain.document_loaders.blob_loaders.youtube_audio.YoutubeAudioLoader: langchain_community.document_loaders.YoutubeAudioLoader
      langchain.document_loaders.blockchain.BlockchainDocumentLoader: langchain_community.document_loaders.BlockchainDocumentLoader
      langchain.document_loaders.blockchain.BlockchainType: langchain_community.document_loaders.blockchain.BlockchainType
      langchain.document_loaders.brave_search.BraveSearchLoader: langchain_community.document_loaders.BraveSearchLoader
      langchain.document_loaders.browserless.BrowserlessLoader: langchain_community.document_loaders.BrowserlessLoader
      langchain.document_loaders.chatgpt.ChatGPTLoader: langchain_community.document_loaders.ChatGPTLoader
      langchain.document_loaders.chatgpt.concatenate_rows: langchain_community.document_loaders.chatgpt.concatenate_rows
      langchain.document_loaders.chromium.AsyncChromiumLoader: langchain_community.document_loaders.AsyncChromiumLoader
      langchain.document_loaders.college_confidential.CollegeConfidentialLoader: langchain_community.document_loaders.CollegeConfidentialLoader
      langchain.document_loaders.concurrent.ConcurrentLoader: langchain_community.document_loaders.ConcurrentLoader
      langchain.document_loaders.confluence.ConfluenceLoader: langchain_community.document_loaders.ConfluenceLoader
      langchain.document_loaders.confluence.ContentFormat: langchain_community.document_loaders.confluence.ContentFormat
      langchain.document_loaders.conllu.CoNLLULoader: langchain_community.document_loaders.CoNLLULoader
      langchain.document_loaders.couchbase.CouchbaseLoader: langchain_community.document_loaders.CouchbaseLoader
      langchain.document_loaders.cube_semantic.CubeSemanticLoader: langchain_community.document_loaders.CubeSemanticLoader
      langchain.document_loaders.datadog_logs.DatadogLogsLoader: langchain_community.document_loaders.DatadogLogsLoader
      langchain.document_loaders.dataframe.BaseDataFrameLoader: langchain_community.document_loaders.dataframe.BaseDataFrameLoader
      langchain.document_loaders.dataframe.DataFrameLoader: langchain_community.document_loaders.DataFrameLoader
      langchain.document_loaders.diffbot.DiffbotLoader: langchain_community.document_loaders.DiffbotLoader
      langchain.document_loaders.directory.DirectoryLoader: langchain_community.document_loaders.DirectoryLoader
      langchain.document_loaders.discord.DiscordChatLoader: langchain_community.document_loaders.DiscordChatLoader
      langchain.document_loaders.docugami.DocugamiLoader: langchain_community.document_loaders.DocugamiLoader
      langchain.document_loaders.docusaurus.DocusaurusLoader: langchain_community.document_loaders.DocusaurusLoader
      langchain.document_loaders.dropbox.DropboxLoader: langchain_community.document_loaders.DropboxLoader
      langchain.document_loaders.duckdb_loader.DuckDBLoader: langchain_community.document_loaders.DuckDBLoader
      langchain.document_loaders.epub.UnstructuredEPubLoader: langchain_community.document_loaders.UnstructuredEPubLoader
      langchain.document_loaders.etherscan.EtherscanLoader: langchain_community.document_loaders.EtherscanLoader
      langchain.document_loaders.evernote.EverNoteLoader: langchain_community.document_loaders.EverNoteLoader
      langchain.document_loaders.excel.UnstructuredExcelLoader: langchain_community.document_loaders.UnstructuredExcelLoader
      langchain.document_loaders.facebook_chat.FacebookChatLoader: langchain_community.document_loaders.FacebookChatLoader
      langchain.document_loaders.facebook_chat.concatenate_rows: langchain_community.document_loaders.facebook_chat.concatenate_rows
      langchain.document_loaders.fauna.FaunaLoader: langchain_community.document_loaders.FaunaLoader
      langchain.document_loaders.figma.FigmaFileLoader: langchain_community.document_loaders.FigmaFileLoader
      langchain.document_loaders.gcs_directory.GCSDirectoryLoader: langchain_community.document_loaders.GCSDirectoryLoader
      langchain.document_loaders.gcs_file.GCSFileLoader: langchain_community.document_loaders.GCSFileLoader
      langchain.document_loaders.generic.GenericLoader: langchain_community.document_loaders.generic.GenericLoader
      langchain.document_loaders.geodataframe.GeoDataFrameLoader: langchain_community.document_loaders.GeoDataFrameLoader
      langchain.document_loaders.git.GitLoader: langchain_community.document_loaders.GitLoader
      langchain.document_loaders.gitbook.GitbookLoader: langchain_community.document_loaders.GitbookLoader
      langchain.document_loaders.github.BaseGitHubLoader: langchain_community.document_loaders.github.BaseGitHubLoader
      langchain.document_loaders.github.GitHubIssuesLoader: langchain_community.document_loaders.GitHubIssuesLoader
      langchain.document_loaders.google_speech_to_text.GoogleSpeechToTextLoader: langchain_community.document_loaders.GoogleSpeechToTextLoader
      langchain.document_loaders.googledrive.GoogleDriveLoader: langchain_community.document_loaders.GoogleDriveLoader
      langchain.document_loaders.gutenberg.GutenbergLoader: langchain_community.document_loaders.GutenbergLoader
      langchain.document_loaders.hn.HNLoader: langchain_community.document_loaders.HNLoader
      langchain.document_loaders.html.UnstructuredHTMLLoader: langchain_community.document_loaders.UnstructuredHTMLLoader
      langchain.document_loaders.html_bs.BSHTMLLoader: langchain_community.document_loaders.BSHTMLLoader
      langchain.document_loaders.hugging_face_dataset.HuggingFaceDatasetLoader: langchain_community.document_loaders.HuggingFaceDatasetLoader
      langchain.document_loaders.ifixit.IFixitLoader: langchain_community.document_loaders.IFixitLoader
      langchain.document_loaders.image.UnstructuredImageLoader: langchain_community.document_loaders.UnstructuredImageLoader
      langchain.document_loaders.image_captions.ImageCaptionLoader: langchain_community.document_loaders.ImageCaptionLoader
      langchain.document_loaders.imsdb.IMSDbLoader: langchain_community.document_loaders.IMSDbLoader
      langchain.document_loaders.iugu.IuguLoader: langchain_community.document_loaders.IuguLoader
      langchain.document_loaders.joplin.JoplinLoader: langchain_community.document_loaders.JoplinLoader
      langchain.document_loaders.json_loader.JSONLoader: langchain_community.document_loaders.JSONLoader
      langchain.document_loaders.lakefs.LakeFSClient: langchain_community.document_loaders.lakefs.LakeFSClient
      langchain.document_loaders.lakefs.LakeFSLoader: langchain_community.document_loaders.LakeFSLoader
      langchain.document_loaders.lakefs.UnstructuredLakeFSLoader: langchain_community.document_loaders.lakefs.UnstructuredLakeFSLoader
      langchain.document_loaders.larksuite.LarkSuiteDocLoader: langchain_community.document_loaders.LarkSuiteDocLoader
      langchain.document_loaders.markdown.UnstructuredMarkdownLoader: langchain_community.document_loaders.UnstructuredMarkdownLoader
      langchain.document_loaders.mastodon.MastodonTootsLoader: langchain_community.document_loaders.MastodonTootsLoader
      langchain.document_loaders.max_compute.MaxComputeLoader: langchain_community.document_loaders.MaxComputeLoader
      langchain.document_loaders.mediawikidump.MWDumpLoader: langchain_community.document_loaders.MWDumpLoader
      langchain.document_loaders.merge.MergedDataLoader: langchain_community.document_loaders.MergedDataLoader
      langchain.document_loaders.mhtml.MHTMLLoader: langchain_community.document_loaders.MHTMLLoader
      langchain.document_loaders.modern_treasury.ModernTreasuryLoader: langchain_community.document_loaders.ModernTreasuryLoader
      langchain.document_loaders.mongodb.MongodbLoader: langchain_community.document_loaders.MongodbLoader
      langchain.document_loaders.news.NewsURLLoader: langchain_community.document_loaders.NewsURLLoader
      langchain.document_loaders.notebook.NotebookLoader: langchain_community.document_loaders.NotebookLoader
      langchain.document_loaders.notebook.concatenate_cells: langchain_community.document_loaders.notebook.concatenate_cells
      langchain.document_loaders.notebook.remove_newlines: langchain_community.document_loaders.notebook.remove_newlines
      langchain.document_loaders.notion.NotionDirectoryLoader: langchain_community.document_loaders.NotionDirectoryLoader
      langchain.document_loaders.notiondb.NotionDBLoader: langchain_community.document_loaders.NotionDBLoader
      langchain.document_loaders.nuclia.NucliaLoader: langchain_community.document_loaders.nuclia.NucliaLoader
      langchain.document_loaders.obs_directory.OBSDirectoryLoader: langchain_community.document_loaders.OBSDirectoryLoader
      langchain.document_loaders.obs_file.OBSFileLoader: langchain_community.document_loaders.OBSFileLoader
      langchain.document_loaders.obsidian.ObsidianLoader: langchain_community.document_loaders.ObsidianLoader
      langchain.document_loaders.odt.UnstructuredODTLoader: langchain_community.document_loaders.UnstructuredODTLoader
      langchain.document_loaders.onedrive.OneDriveLoader: langchain_community.document_loaders.OneDriveLoader
      langchain.document_loaders.onedrive_file.OneDriveFileLoader: langchain_community.document_loaders.OneDriveFileLoader
      langchain.document_loaders.onenote.OneNoteLoader: langchain_community.document_loaders.onenote.OneNoteLoader
      langchain.document_loaders.open_city_data.OpenCityDataLoader: langchain_community.document_loaders.OpenCityDataLoader
      langchain.document_loaders.org_mode.UnstructuredOrgModeLoader: langchain_community.document_loaders.UnstructuredOrgModeLoader
      langchain.document_loaders.parsers.BS4HTMLParser: langchain_community.document_loaders.parsers.html.bs4.BS4HTMLParser
      langchain.document_loaders.parsers.DocAIParser: langchain_community.document_loaders.parsers.docai.DocAIParser
      langchain.document_loaders.parsers.GrobidParser: langchain_community.document_loaders.parsers.grobid.GrobidParser
      langchain.document_loaders.parsers.LanguageParser: langchain_community.document_loaders.parsers.language.language_parser.LanguageParser
      langchain.document_loaders.parsers.OpenAIWhisperParser: langchain_community.document_loaders.parsers.audio.OpenAIWhisperParser
      langchain.document_loaders.parsers.PDFMinerParser: langchain_community.document_loaders.parsers.pdf.PDFMinerParser
      langchain.document_loaders.parsers.PDFPlumberParser: langchain_community.document_loaders.parsers.pdf.PDFPlumberParser
      langchain.document_loaders.parsers.PyMuPDFParser: langchain_community.document_loaders.parsers.pdf.PyMuPDFParser
      langchain.document_loaders.parsers.PyPDFParser: langchain_community.document_loaders.parsers.pdf.PyPDFParser
      langchain.document_loaders.parsers.PyPDFium2Parser: langchain_community.document_loaders.parsers.pdf.PyPDFium2Parser
      langchain.document_loaders.parsers.generic.MimeTypeBasedParser: langchain_community.document_loaders.parsers.generic.MimeTypeBasedParser
      langchain.document_loaders.parsers.html.BS4HTMLParser: langchain_community.document_loaders.parsers.html.bs4.BS4HTMLParser
      langchain.document_loaders.parsers.html.bs4.BS4HTMLParser: langchain_community.document_loaders.parsers.html.bs4.BS4HTMLParser
      langchain.document_loaders.parsers.language.LanguageParser: langchain_community.document_loaders.parsers.language.language_parser.LanguageParser
      langchain.document_loaders.parsers.language.cobol.CobolSegmenter: langchain_community.document_loaders.parsers.language.cobol.CobolSegmenter
      langchain.document_loaders.parsers.language.code_segmenter.CodeSegmenter: langchain_community.document_loaders.parsers.language.code_segmenter.CodeSegmenter
      langchain.document_loaders.parsers.language.javascript.JavaScriptSegmenter: langchain_community.document_loaders.parsers.language.javascript.JavaScriptSegmenter
      langchain.document_loaders.parsers.language.language_parser.LanguageParser: langchain_community.document_loaders.parsers.language.language_parser.LanguageParser
      langchain.document_loaders.parsers.language.python.PythonSegmenter: langchain_community.document_loaders.parsers.language.python.PythonSegmenter
      langchain.document_loaders.parsers.msword.MsWordParser: langchain_community.document_loaders.parsers.msword.MsWordParser
      langchain.document_loaders.parsers.registry.get_parser: langchain_community.document_loaders.parsers.registry.get_parser
      langchain.document_loaders.parsers.txt.TextParser: langchain_community.document_loaders.parsers.txt.TextParser
      langchain.document_loaders.pdf.BasePDFLoader: langchain_community.document_loaders.pdf.BasePDFLoader
      langchain.document_loaders.pdf.DocumentIntelligenceLoader: langchain_community.document_loaders.pdf.DocumentIntelligenceLoader
      langchain.document_loaders.polars_dataframe.PolarsDataFrameLoader: langchain_community.document_loaders.PolarsDataFrameLoader
      langchain.document_loaders.powerpoint.UnstructuredPowerPointLoader: langchain_community.document_loaders.UnstructuredPowerPointLoader
      langchain.document_loaders.psychic.PsychicLoader: langchain_community.document_loaders.PsychicLoader
      langchain.document_loaders.pubmed.PubMedLoader: langchain_community.document_loaders.PubMedLoader
      langchain.document_loaders.pyspark_dataframe.PySparkDataFrameLoader: langchain_community.document_loaders.pyspark_dataframe.PySparkDataFrameLoader
      langchain.document_loaders.python.PythonLoader: langchain_community.document_loaders.python.PythonLoader
      langchain.document_loaders.quip.QuipLoader: langchain_community.document_loaders.quip.QuipLoader
      langchain.document_loaders.readthedocs.ReadTheDocsLoader: langchain_community.document_loaders.ReadTheDocsLoader
      langchain.document_loaders.recursive_url_loader.RecursiveUrlLoader: langchain_community.document_loaders.RecursiveUrlLoader
      langchain.document_loaders.reddit.RedditPostsLoader: langchain_community.document_loaders.RedditPostsLoader
      langchain.document_loaders.roam.RoamLoader: langchain_community.document_loaders.RoamLoader
      langchain.document_loaders.rocksetdb.RocksetLoader: langchain_community.document_loaders.RocksetLoader
      langchain.document_loaders.rspace.RSpaceLoader: langchain_community.document_loaders.rspace.RSpaceLoader
      langchain.document_loaders.rss.RSSFeedLoader: langchain_community.document_loaders.RSSFeedLoader
      langchain.document_loaders.rst.UnstructuredRSTLoader: langchain_community.document_loaders.UnstructuredRSTLoader
      langchain.document_loaders.rtf.UnstructuredRTFLoader: langchain_community.document_loaders.UnstructuredRTFLoader
      langchain.document_loaders.s3_directory.S3DirectoryLoader: langchain_community.document_loaders.S3DirectoryLoader
      langchain.document_loaders.s3_file.S3FileLoader: langchain_community.document_loaders.S3FileLoader
      langchain.document_loaders.sharepoint.SharePointLoader: langchain_community.document_loaders.SharePointLoader
      langchain.document_loaders.sitemap.SitemapLoader: langchain_community.document_loaders.SitemapLoader
      langchain.document_loaders.slack_directory.SlackDirectoryLoader: langchain_community.document_loaders.SlackDirectoryLoader
      langchain.document_loaders.snowflake_loader.SnowflakeLoader: langchain_community.document_loaders.SnowflakeLoader
      langchain.document_loaders.spreedly.SpreedlyLoader: langchain_community.document_loaders.SpreedlyLoader
      langchain.document_loaders.srt.SRTLoader: langchain_community.document_loaders.SRTLoader
      langchain.document_loaders.stripe.StripeLoader: langchain_community.document_loaders.StripeLoader
      langchain.document_loaders.telegram.TelegramChatApiLoader: langchain_community.document_loaders.TelegramChatApiLoader
      langchain.document_loaders.telegram.TelegramChatFileLoader: langchain_community.document_loaders.TelegramChatFileLoader
      langchain.document_loaders.telegram.concatenate_rows: langchain_community.document_loaders.telegram.concatenate_rows
      langchain.document_loaders.telegram.text_to_docs: langchain_community.document_loaders.telegram.text_to_docs
      langchain.document_loaders.tencent_cos_directory.TencentCOSDirectoryLoader: langchain_community.document_loaders.TencentCOSDirectoryLoader
      langchain.document_loaders.tencent_cos_file.TencentCOSFileLoader: langchain_community.document_loaders.TencentCOSFileLoader
      langchain.document_loaders.tensorflow_datasets.TensorflowDatasetLoader: langchain_community.document_loaders.TensorflowDatasetLoader
      langchain.document_loaders.text.TextLoader: langchain_community.document_loaders.TextLoader
      langchain.document_loaders.tomarkdown.ToMarkdownLoader: langchain_community.document_loaders.ToMarkdownLoader
      langchain.document_loaders.toml.TomlLoader: langchain_community.document_loaders.TomlLoader
      langchain.document_loaders.trello.TrelloLoader: langchain_community.document_loaders.TrelloLoader
      langchain.document_loaders.tsv.UnstructuredTSVLoader: langchain_community.document_loaders.UnstructuredTSVLoader
      langchain.document_loaders.twitter.TwitterTweetLoader: langchain_community.document_loaders.TwitterTweetLoader
      langchain.document_loaders.unstructured.UnstructuredAPIFileIOLoader: langchain_community.document_loaders.UnstructuredAPIFileIOLoader
      langchain.document_loaders.unstructured.UnstructuredAPIFileLoader: langchain_community.document_loaders.UnstructuredAPIFileLoader
      langchain.document_loaders.unstructured.UnstructuredBaseLoader: langchain_community.document_loaders.unstructured.UnstructuredBaseLoader
      langchain.document_loaders.unstructured.UnstructuredFileIOLoader: langchain_community.document_loaders.UnstructuredFileIOLoader
      langchain.document_loaders.unstructured.UnstructuredFileLoader: langchain_community.document_loaders.UnstructuredFileLoader
      langchain.document_loaders.unstructured.get_elements_from_api: langchain_community.document_loaders.unstructured.get_elements_from_api
      langchain.document_loaders.unstructured.satisfies_min_unstructured_version: langchain_community.document_loaders.unstructured.satisfies_min_unstructured_version
      langchain.document_loaders.unstructured.validate_unstructured_version: langchain_community.document_loaders.unstructured.validate_unstructured_version
      langchain.document_loaders.url.UnstructuredURLLoader: langchain_community.document_loaders.UnstructuredURLLoader
      langchain.document_loaders.url_playwright.PlaywrightEvaluator: langchain_community.document_loaders.url_playwright.PlaywrightEvaluator
      langchain.document_loaders.url_playwright.PlaywrightURLLoader: langchain_community.document_loaders.PlaywrightURLLoader
      langchain.document_loaders.url_playwright.UnstructuredHtmlEvaluator: langchain_community.document_loaders.url_playwright.UnstructuredHtmlEvaluator
      langchain.document_loaders.url_selenium.SeleniumURLLoader: langchain_community.document_loaders.SeleniumURLLoader
      langchain.document_loaders.weather.WeatherDataLoader: langchain_community.document_loaders.WeatherDataLoader
      langchain.document_loaders.web_base.WebBaseLoader: langchain_community.document_loaders.WebBaseLoader
      langchain.document_loaders.whatsapp_chat.WhatsAppChatLoader: langchain_community.document_loaders.WhatsAppChatLoader
      langchain.document_loaders.whatsapp_chat.concatenate_rows: langchain_community.document_loaders.whatsapp_chat.concatenate_rows
      langchain.document_loaders.wikipedia.WikipediaLoader: langchain_community.document_loaders.WikipediaLoader
      langchain.document_loaders.xml.UnstructuredXMLLoader: langchain_community.document_loaders.UnstructuredXMLLoader
      langchain.document_loaders.xorbits.XorbitsLoader: langchain_community.document_loaders.XorbitsLoader
      langchain.document_transformers.beautiful_soup_transformer.BeautifulSoupTransformer: langchain_community.document_transformers.BeautifulSoupTransformer
      langchain.document_transformers.doctran_text_extract.DoctranPropertyExtractor: langchain_community.document_transformers.DoctranPropertyExtractor
      langchain.document_transformers.doctran_text_qa.DoctranQATransformer: langchain_community.document_transformers.DoctranQATransformer
      langchain.document_transformers.doctran_text_translate.DoctranTextTranslator: langchain_community.document_transformers.DoctranTextTranslator
      langchain.document_transformers.google_translate.GoogleTranslateTransformer: langchain_community.document_transformers.GoogleTranslateTransformer
      langchain.document_transformers.html2text.Html2TextTransformer: langchain_community.document_transformers.Html2TextTransformer
      langchain.document_transformers.long_context_reorder.LongContextReorder: langchain_community.document_transformers.LongContextReorder
      langchain.document_transformers.nuclia_text_transform.NucliaTextTransformer: langchain_community.document_transformers.NucliaTextTransformer
      langchain.document_transformers.openai_functions.OpenAIMetadataTagger: langchain_community.document_transformers.OpenAIMetadataTagger
      langchain.document_transformers.openai_functions.create_metadata_tagger: langchain_community.document_transformers.openai_functions.create_metadata_tagger
      langchain.embeddings.AlephAlphaAsymmetricSemanticEmbedding: langchain_community.embeddings.AlephAlphaAsymmetricSemanticEmbedding
      langchain.embeddings.AlephAlphaSymmetricSemanticEmbedding: langchain_community.embeddings.AlephAlphaSymmetricSemanticEmbedding
      langchain.embeddings.AwaEmbeddings: langchain_community.embeddings.AwaEmbeddings
      langchain.embeddings.AzureOpenAIEmbeddings: langchain_community.embeddings.AzureOpenAIEmbeddings
      langchain.embeddings.BedrockEmbeddings: langchain_community.embeddings.BedrockEmbeddings
      langchain.embeddings.BookendEmbeddings: langchain_community.embeddings.BookendEmbeddings
      langchain.embeddings.ClarifaiEmbeddings: langchain_community.embeddings.ClarifaiEmbeddings
      langchain.embeddings.CohereEmbeddings: langchain_community.embeddings.CohereEmbeddings
      langchain.embeddings.DashScopeEmbeddings: langchain_community.embeddings.DashScopeEmbeddings
      langchain.embeddings.DatabricksEmbeddings: langchain_community.embeddings.DatabricksEmbeddings
      langchain.embeddings.DeepInfraEmbeddings: langchain_community.embeddings.DeepInfraEmbeddings
      langchain.embeddings.DeterministicFakeEmbedding: langchain_community.embeddings.DeterministicFakeEmbedding
      langchain.embeddings.EdenAiEmbeddings: langchain_community.embeddings.EdenAiEmbeddings
      langchain.embeddings.ElasticsearchEmbeddings: langchain_community.embeddings.ElasticsearchEmbeddings
      langchain.embeddings.EmbaasEmbeddings: langchain_community.embeddings.EmbaasEmbeddings
      langchain.embeddings.ErnieEmbeddings: langchain_community.embeddings.ErnieEmbeddings
      langchain.embeddings.FakeEmbeddings: langchain_community.embeddings.FakeEmbeddings
      langchain.embeddings.FastEmbedEmbeddings: langchain_community.embeddings.FastEmbedEmbeddings
      langchain.embeddings.GPT4AllEmbeddings: langchain_community.embeddings.GPT4AllEmbeddings
      langchain.embeddings.GooglePalmEmbeddings: langchain_community.embeddings.GooglePalmEmbeddings
      langchain.embeddings.GradientEmbeddings: langchain_community.embeddings.GradientEmbeddings
      langchain.embeddings.HuggingFaceBgeEmbeddings: langchain_community.embeddings.HuggingFaceBgeEmbeddings
      langchain.embeddings.HuggingFaceEmbeddings: langchain_community.embeddings.HuggingFaceEmbeddings
      langchain.embeddings.HuggingFaceHubEmbeddings: langchain_community.embeddings.HuggingFaceHubEmbeddings
      langchain.embeddings.HuggingFaceInferenceAPIEmbeddings: langchain_community.embeddings.HuggingFaceInferenceAPIEmbeddings
      langchain.embeddings.HuggingFaceInstructEmbeddings: langchain_community.embeddings.HuggingFaceInstructEmbeddings
      langchain.embeddings.InfinityEmbeddings: langchain_community.embeddings.InfinityEmbeddings
      langchain.embeddings.JavelinAIGatewayEmbeddings: langchain_community.embeddings.JavelinAIGatewayEmbeddings
      langchain.embeddings.JinaEmbeddings: langchain_community.embeddings.JinaEmbeddings
      langchain.embeddings.JohnSnowLabsEmbeddings: langchain_community.embeddings.JohnSnowLabsEmbeddings
      langchain.embeddings.LlamaCppEmbeddings: langchain_community.embeddings.LlamaCppEmbeddings
      langchain.embeddings.LocalAIEmbeddings: langchain_community.embeddings.LocalAIEmbeddings
      langchain.embeddings.MiniMaxEmbeddings: langchain_community.embeddings.MiniMaxEmbeddings
      langchain.embeddings.MlflowAIGatewayEmbeddings: langchain_community.embeddings.MlflowAIGatewayEmbeddings
      langchain.embeddings.MlflowEmbeddings: langchain_community.embeddings.MlflowEmbeddings
      langchain.embeddings.ModelScopeEmbeddings: langchain_community.embeddings.ModelScopeEmbeddings
      langchain.embeddings.MosaicMLInstructorEmbeddings: langchain_community.embeddings.MosaicMLInstructorEmbeddings
      langchain.embeddings.NLPCloudEmbeddings: langchain_community.embeddings.NLPCloudEmbeddings
      langchain.embeddings.OctoAIEmbeddings: langchain_community.embeddings.OctoAIEmbeddings
      langchain.embeddings.OllamaEmbeddings: langchain_community.embeddings.OllamaEmbeddings
      langchain.embeddings.OpenAIEmbeddings: langchain_community.embeddings.OpenAIEmbeddings
      langchain.embeddings.OpenVINOEmbeddings: langchain_community.embeddings.OpenVINOEmbeddings
      langchain.embeddings.QianfanEmbeddingsEndpoint: langchain_community.embeddings.QianfanEmbeddingsEndpoint
      langchain.embeddings.SagemakerEndpointEmbeddings: langchain_community.embeddings.SagemakerEndpointEmbeddings
      langchain.embeddings.SelfHostedEmbeddings: {to: langchain_community.embeddings.SelfHostedEmbeddings, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.embeddings.SelfHostedHuggingFaceEmbeddings: {to: langchain_community.embeddings.SelfHostedHuggingFaceEmbeddings, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.embeddings.SelfHostedHuggingFaceInstructEmbeddings: {to: langchain_community.embeddings.SelfHostedHuggingFaceInstructEmbeddings, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.embeddings.SentenceTransformerEmbeddings: langchain_community.embeddings.SentenceTransformerEmbeddings
      langchain.embeddings.SpacyEmbeddings: langchain_community.embeddings.SpacyEmbeddings
      langchain.embeddings.TensorflowHubEmbeddings: langchain_community.embeddings.TensorflowHubEmbeddings
      langchain.embeddings.VertexAIEmbeddings: langchain_community.embeddings.VertexAIEmbeddings
      langchain.embeddings.VoyageEmbeddings: langchain_community.embeddings.VoyageEmbeddings
      langchain.embeddings.XinferenceEmbeddings: langchain_community.embeddings.XinferenceEmbeddings
      langchain.embeddings.awa.AwaEmbeddings: langchain_community.embeddings.AwaEmbeddings
      langchain.embeddings.azure_openai.AzureOpenAIEmbeddings: langchain_community.embeddings.AzureOpenAIEmbeddings
      langchain.embeddings.baidu_qianfan_endpoint.QianfanEmbeddingsEndpoint: langchain_community.embeddings.QianfanEmbeddingsEndpoint
      langchain.embeddings.bedrock.BedrockEmbeddings: langchain_community.embeddings.BedrockEmbeddings
      langchain.embeddings.bookend.BookendEmbeddings: langchain_community.embeddings.BookendEmbeddings
      langchain.embeddings.clarifai.ClarifaiEmbeddings: langchain_community.embeddings.ClarifaiEmbeddings
      langchain.embeddings.cloudflare_workersai.CloudflareWorkersAIEmbeddings: langchain_community.embeddings.cloudflare_workersai.CloudflareWorkersAIEmbeddings
      langchain.embeddings.cohere.CohereEmbeddings: langchain_community.embeddings.CohereEmbeddings
      langchain.embeddings.dashscope.DashScopeEmbeddings: langchain_community.embeddings.DashScopeEmbeddings
      langchain.embeddings.databricks.DatabricksEmbeddings: langchain_community.embeddings.DatabricksEmbeddings
      langchain.embeddings.deepinfra.DeepInfraEmbeddings: langchain_community.embeddings.DeepInfraEmbeddings
      langchain.embeddings.edenai.EdenAiEmbeddings: langchain_community.embeddings.EdenAiEmbeddings
      langchain.embeddings.elasticsearch.ElasticsearchEmbeddings: langchain_community.embeddings.ElasticsearchEmbeddings
      langchain.embeddings.embaas.EmbaasEmbeddings: langchain_community.embeddings.EmbaasEmbeddings
      langchain.embeddings.ernie.ErnieEmbeddings: langchain_community.embeddings.ErnieEmbeddings
      langchain.embeddings.fastembed.FastEmbedEmbeddings: langchain_community.embeddings.FastEmbedEmbeddings
      langchain.embeddings.google_palm.GooglePalmEmbeddings: langchain_community.embeddings.GooglePalmEmbeddings
      langchain.embeddings.gpt4all.GPT4AllEmbeddings: langchain_community.embeddings.GPT4AllEmbeddings
      langchain.embeddings.gradient_ai.GradientEmbeddings: langchain_community.embeddings.GradientEmbeddings
      langchain.embeddings.huggingface_hub.HuggingFaceHubEmbeddings: langchain_community.embeddings.HuggingFaceHubEmbeddings
      langchain.embeddings.infinity.InfinityEmbeddings: langchain_community.embeddings.InfinityEmbeddings
      langchain.embeddings.infinity.TinyAsyncOpenAIInfinityEmbeddingClient: langchain_community.embeddings.infinity.TinyAsyncOpenAIInfinityEmbeddingClient
      langchain.embeddings.javelin_ai_gateway.JavelinAIGatewayEmbeddings: langchain_community.embeddings.JavelinAIGatewayEmbeddings
      langchain.embeddings.jina.JinaEmbeddings: langchain_community.embeddings.JinaEmbeddings
      langchain.embeddings.johnsnowlabs.JohnSnowLabsEmbeddings: langchain_community.embeddings.JohnSnowLabsEmbeddings
      langchain.embeddings.llamacpp.LlamaCppEmbeddings: langchain_community.embeddings.LlamaCppEmbeddings
      langchain.embeddings.llm_rails.LLMRailsEmbeddings: langchain_community.embeddings.LLMRailsEmbeddings
      langchain.embeddings.localai.LocalAIEmbeddings: langchain_community.embeddings.LocalAIEmbeddings
      langchain.embeddings.minimax.MiniMaxEmbeddings: langchain_community.embeddings.MiniMaxEmbeddings
      langchain.embeddings.mlflow.MlflowEmbeddings: langchain_community.embeddings.MlflowEmbeddings
      langchain.embeddings.mlflow_gateway.MlflowAIGatewayEmbeddings: langchain_community.embeddings.MlflowAIGatewayEmbeddings
      langchain.embeddings.modelscope_hub.ModelScopeEmbeddings: langchain_community.embeddings.ModelScopeEmbeddings
      langchain.embeddings.mosaicml.MosaicMLInstructorEmbeddings: langchain_community.embeddings.MosaicMLInstructorEmbeddings
      langchain.embeddings.nlpcloud.NLPCloudEmbeddings: langchain_community.embeddings.NLPCloudEmbeddings
      langchain.embeddings.octoai_embeddings.OctoAIEmbeddings: langchain_community.embeddings.OctoAIEmbeddings
      langchain.embeddings.ollama.OllamaEmbeddings: langchain_community.embeddings.OllamaEmbeddings
      langchain.embeddings.openai.OpenAIEmbeddings: langchain_community.embeddings.OpenAIEmbeddings
      langchain.embeddings.sagemaker_endpoint.EmbeddingsContentHandler: langchain_community.embeddings.sagemaker_endpoint.EmbeddingsContentHandler
      langchain.embeddings.sagemaker_endpoint.SagemakerEndpointEmbeddings: langchain_community.embeddings.SagemakerEndpointEmbeddings
      langchain.embeddings.self_hosted.SelfHostedEmbeddings: {to: langchain_community.embeddings.SelfHostedEmbeddings, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceEmbeddings: {to: langchain_community.embeddings.SelfHostedHuggingFaceEmbeddings, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceInstructEmbeddings: {to: langchain_community.embeddings.SelfHostedHuggingFaceInstructEmbeddings, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.embeddings.sentence_transformer.SentenceTransformerEmbeddings: langchain_community.embeddings.SentenceTransformerEmbeddings
      langchain.embeddings.spacy_embeddings.SpacyEmbeddings: langchain_community.embeddings.SpacyEmbeddings
      langchain.embeddings.tensorflow_hub.TensorflowHubEmbeddings: langchain_community.embeddings.TensorflowHubEmbeddings
      langchain.embeddings.vertexai.VertexAIEmbeddings: langchain_community.embeddings.VertexAIEmbeddings
      langchain.embeddings.voyageai.VoyageEmbeddings: langchain_community.embeddings.VoyageEmbeddings
      langchain.embeddings.xinference.XinferenceEmbeddings: langchain_community.embeddings.XinferenceEmbeddings
      langchain.evaluation.agents.trajectory_eval_prompt.AIMessage: langchain_core.messages.AIMessage
      langchain.evaluation.agents.trajectory_eval_prompt.ChatPromptTemplate: langchain_core.prompts.chat.ChatPromptTemplate
      langchain.evaluation.agents.trajectory_eval_prompt.HumanMessage: langchain_core.messages.HumanMessage
      langchain.evaluation.agents.trajectory_eval_prompt.HumanMessagePromptTemplate: langchain_core.prompts.chat.HumanMessagePromptTemplate
      langchain.evaluation.agents.trajectory_eval_prompt.SystemMessage: langchain_core.messages.SystemMessage
      langchain.evaluation.comparison.prompt.ChatPromptTemplate: langchain_core.prompts.chat.ChatPromptTemplate
      langchain.evaluation.criteria.prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.evaluation.qa.eval_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.evaluation.qa.generate_prompt.PromptTemplate: langchain_core.prompts.PromptTemplate
      langchain.evaluation.scoring.prompt.ChatPromptTemplate: langchain_core.prompts.chat.ChatPromptTemplate
      langchain.graphs.arangodb_graph.ArangoGraph: langchain_community.graphs.ArangoGraph
      langchain.graphs.arangodb_graph.get_arangodb_client: langchain_community.graphs.arangodb_graph.get_arangodb_client
      langchain.graphs.falkordb_graph.FalkorDBGraph: langchain_community.graphs.FalkorDBGraph
      langchain.graphs.graph_store.GraphStore: langchain_community.graphs.graph_store.GraphStore
      langchain.graphs.hugegraph.HugeGraph: langchain_community.graphs.HugeGraph
      langchain.graphs.kuzu_graph.KuzuGraph: langchain_community.graphs.KuzuGraph
      langchain.graphs.memgraph_graph.MemgraphGraph: langchain_community.graphs.MemgraphGraph
      langchain.graphs.nebula_graph.NebulaGraph: langchain_community.graphs.NebulaGraph
      langchain.graphs.neo4j_graph.Neo4jGraph: langchain_community.graphs.Neo4jGraph
      langchain.graphs.neptune_graph.NeptuneGraph: langchain_community.graphs.NeptuneGraph
      langchain.graphs.networkx_graph.NetworkxEntityGraph: langchain_community.graphs.NetworkxEntityGraph
      langchain.graphs.rdf_graph.RdfGraph: langchain_community.graphs.RdfGraph
      langchain.indexes.GraphIndexCreator: langchain_community.graphs.index_creator.GraphIndexCreator
      langchain.indexes.IndexingResult: langchain_core.indexing.api.IndexingResult
      langchain.indexes.aindex: langchain_core.indexing.api.aindex
      langchain.indexes.index: langchain_core.indexing.api.index
      langchain.indexes.graph.GraphIndexCreator: langchain_community.graphs.index_creator.GraphIndexCreator
      langchain.indexes.graph.NetworkxEntityGraph: langchain_community.graphs.networkx_graph.NetworkxEntityGraph
      langchain.indexes.prompts.entity_extraction.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.indexes.prompts.entity_summarization.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.indexes.prompts.knowledge_triplet_extraction.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.llms.AI21: {to: langchain_community.llms.AI21, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.AlephAlpha: {to: langchain_community.llms.AlephAlpha, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.AmazonAPIGateway: {to: langchain_community.llms.AmazonAPIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Anthropic: {to: langchain_community.llms.Anthropic, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Anyscale: {to: langchain_community.llms.Anyscale, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Arcee: {to: langchain_community.llms.Arcee, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Aviary: {to: langchain_community.llms.Aviary, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.AzureMLOnlineEndpoint: {to: langchain_community.llms.AzureMLOnlineEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.AzureOpenAI: {to: langchain_community.llms.AzureOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Banana: {to: langchain_community.llms.Banana, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.BaseLLM: {to: langchain_core.language_models.llms.BaseLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Beam: {to: langchain_community.llms.Beam, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Bedrock: {to: langchain_community.llms.Bedrock, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.CTransformers: {to: langchain_community.llms.CTransformers, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.CTranslate2: {to: langchain_community.llms.CTranslate2, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.CerebriumAI: {to: langchain_community.llms.CerebriumAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ChatGLM: {to: langchain_community.llms.ChatGLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Clarifai: {to: langchain_community.llms.Clarifai, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Cohere: {to: langchain_community.llms.Cohere, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Databricks: {to: langchain_community.llms.Databricks, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.DeepInfra: {to: langchain_community.llms.DeepInfra, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.DeepSparse: {to: langchain_community.llms.DeepSparse, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.EdenAI: {to: langchain_community.llms.EdenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.FakeListLLM: {to: langchain_community.llms.FakeListLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Fireworks: {to: langchain_community.llms.Fireworks, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ForefrontAI: {to: langchain_community.llms.ForefrontAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.GPT4All: {to: langchain_community.llms.GPT4All, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.GooglePalm: {to: langchain_community.llms.GooglePalm, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.GooseAI: {to: langchain_community.llms.GooseAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.GradientLLM: {to: langchain_community.llms.GradientLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.HuggingFaceEndpoint: {to: langchain_community.llms.HuggingFaceEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.HuggingFaceHub: {to: langchain_community.llms.HuggingFaceHub, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.HuggingFacePipeline: {to: langchain_community.llms.HuggingFacePipeline, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.HuggingFaceTextGenInference: {to: langchain_community.llms.HuggingFaceTextGenInference, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.HumanInputLLM: {to: langchain_community.llms.HumanInputLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.JavelinAIGateway: {to: langchain_community.llms.JavelinAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.KoboldApiLLM: {to: langchain_community.llms.KoboldApiLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.LlamaCpp: {to: langchain_community.llms.LlamaCpp, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ManifestWrapper: {to: langchain_community.llms.ManifestWrapper, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Minimax: {to: langchain_community.llms.Minimax, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.MlflowAIGateway: {to: langchain_community.llms.MlflowAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Modal: {to: langchain_community.llms.Modal, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.MosaicML: {to: langchain_community.llms.MosaicML, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.NIBittensorLLM: {to: langchain_community.llms.NIBittensorLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.NLPCloud: {to: langchain_community.llms.NLPCloud, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Nebula: {to: langchain_community.llms.Nebula, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.OctoAIEndpoint: {to: langchain_community.llms.OctoAIEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Ollama: {to: langchain_community.llms.Ollama, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.OpaquePrompts: {to: langchain_community.llms.OpaquePrompts, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.OpenAI: {to: langchain_community.llms.OpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.OpenAIChat: {to: langchain_community.llms.OpenAIChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.OpenLLM: {to: langchain_community.llms.OpenLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.OpenLM: {to: langchain_community.llms.OpenLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.PaiEasEndpoint: {to: langchain_community.llms.PaiEasEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Petals: {to: langchain_community.llms.Petals, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.PipelineAI: {to: langchain_community.llms.PipelineAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Predibase: {to: langchain_community.llms.Predibase, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.PredictionGuard: {to: langchain_community.llms.PredictionGuard, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.PromptLayerOpenAI: {to: langchain_community.llms.PromptLayerOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.PromptLayerOpenAIChat: {to: langchain_community.llms.PromptLayerOpenAIChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.QianfanLLMEndpoint: {to: langchain_community.llms.QianfanLLMEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.RWKV: {to: langchain_community.llms.RWKV, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Replicate: {to: langchain_community.llms.Replicate, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.SagemakerEndpoint: {to: langchain_community.llms.SagemakerEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.SelfHostedHuggingFaceLLM: {to: langchain_community.llms.SelfHostedHuggingFaceLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.SelfHostedPipeline: {to: langchain_community.llms.SelfHostedPipeline, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.StochasticAI: {to: langchain_community.llms.StochasticAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.TextGen: {to: langchain_community.llms.TextGen, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Tongyi: {to: langchain_community.llms.Tongyi, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.VLLM: {to: langchain_community.llms.VLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.VLLMOpenAI: {to: langchain_community.llms.VLLMOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.VolcEngineMaasLLM: {to: langchain_community.llms.VolcEngineMaasLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.WatsonxLLM: {to: langchain_community.llms.WatsonxLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Writer: {to: langchain_community.llms.Writer, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.Xinference: {to: langchain_community.llms.Xinference, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.YandexGPT: {to: langchain_community.llms.YandexGPT, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ai21.AI21: {to: langchain_community.llms.AI21, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ai21.AI21PenaltyData: langchain_community.llms.ai21.AI21PenaltyData
      langchain.llms.aleph_alpha.AlephAlpha: {to: langchain_community.llms.AlephAlpha, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.amazon_api_gateway.AmazonAPIGateway: {to: langchain_community.llms.AmazonAPIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.anthropic.Anthropic: {to: langchain_community.llms.Anthropic, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.anyscale.Anyscale: {to: langchain_community.llms.Anyscale, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.arcee.Arcee: {to: langchain_community.llms.Arcee, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.aviary.Aviary: {to: langchain_community.llms.Aviary, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.azureml_endpoint.AzureMLOnlineEndpoint: {to: langchain_community.llms.AzureMLOnlineEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.baidu_qianfan_endpoint.QianfanLLMEndpoint: {to: langchain_community.llms.QianfanLLMEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.bananadev.Banana: {to: langchain_community.llms.Banana, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.base.BaseLLM: {to: langchain_core.language_models.llms.BaseLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.base.BaseLanguageModel: langchain_core.language_models.BaseLanguageModel
      langchain.llms.base.LLM: {to: langchain_core.language_models.llms.LLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.beam.Beam: {to: langchain_community.llms.Beam, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.bedrock.Bedrock: {to: langchain_community.llms.Bedrock, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.bedrock.BedrockBase: langchain_community.llms.bedrock.BedrockBase
      langchain.llms.bittensor.NIBittensorLLM: {to: langchain_community.llms.NIBittensorLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.cerebriumai.CerebriumAI: {to: langchain_community.llms.CerebriumAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.chatglm.ChatGLM: {to: langchain_community.llms.ChatGLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.clarifai.Clarifai: {to: langchain_community.llms.Clarifai, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.cloudflare_workersai.CloudflareWorkersAI: {to: langchain_community.llms.cloudflare_workersai.CloudflareWorkersAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.cohere.Cohere: {to: langchain_community.llms.Cohere, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ctransformers.CTransformers: {to: langchain_community.llms.CTransformers, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ctranslate2.CTranslate2: {to: langchain_community.llms.CTranslate2, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.databricks.Databricks: {to: langchain_community.llms.Databricks, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.deepinfra.DeepInfra: {to: langchain_community.llms.DeepInfra, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.deepsparse.DeepSparse: {to: langchain_community.llms.DeepSparse, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.edenai.EdenAI: {to: langchain_community.llms.EdenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.fake.FakeListLLM: {to: langchain_community.llms.fake.FakeListLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.fake.FakeStreamingListLLM: {to: langchain_community.llms.fake.FakeStreamingListLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.fireworks.Fireworks: {to: langchain_community.llms.Fireworks, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.forefrontai.ForefrontAI: {to: langchain_community.llms.ForefrontAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.gigachat.GigaChat: langchain_community.llms.GigaChat
      langchain.llms.google_palm.GooglePalm: {to: langchain_community.llms.GooglePalm, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.gooseai.GooseAI: {to: langchain_community.llms.GooseAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.gpt4all.GPT4All: {to: langchain_community.llms.GPT4All, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.gradient_ai.GradientLLM: {to: langchain_community.llms.GradientLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.gradient_ai.TrainResult: langchain_community.llms.gradient_ai.TrainResult
      langchain.llms.huggingface_endpoint.HuggingFaceEndpoint: {to: langchain_community.llms.HuggingFaceEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.huggingface_hub.HuggingFaceHub: {to: langchain_community.llms.HuggingFaceHub, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.huggingface_pipeline.HuggingFacePipeline: {to: langchain_community.llms.HuggingFacePipeline, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.huggingface_text_gen_inference.HuggingFaceTextGenInference: {to: langchain_community.llms.HuggingFaceTextGenInference, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.human.HumanInputLLM: {to: langchain_community.llms.HumanInputLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.javelin_ai_gateway.JavelinAIGateway: {to: langchain_community.llms.JavelinAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.javelin_ai_gateway.Params: langchain_community.llms.javelin_ai_gateway.Params
      langchain.llms.koboldai.KoboldApiLLM: {to: langchain_community.llms.KoboldApiLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.llamacpp.LlamaCpp: {to: langchain_community.llms.LlamaCpp, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.manifest.ManifestWrapper: {to: langchain_community.llms.ManifestWrapper, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.minimax.Minimax: {to: langchain_community.llms.Minimax, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.mlflow.Mlflow: {to: langchain_community.llms.Mlflow, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.mlflow_ai_gateway.MlflowAIGateway: {to: langchain_community.llms.MlflowAIGateway, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.modal.Modal: {to: langchain_community.llms.Modal, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.mosaicml.MosaicML: {to: langchain_community.llms.MosaicML, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.nlpcloud.NLPCloud: {to: langchain_community.llms.NLPCloud, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.octoai_endpoint.OctoAIEndpoint: {to: langchain_community.llms.OctoAIEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.ollama.Ollama: {to: langchain_community.llms.Ollama, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.opaqueprompts.OpaquePrompts: {to: langchain_community.llms.OpaquePrompts, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.openai.AzureOpenAI: {to: langchain_community.llms.AzureOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.openai.BaseOpenAI: {to: langchain_community.llms.openai.BaseOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.openai.OpenAI: {to: langchain_community.llms.OpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.openai.OpenAIChat: {to: langchain_community.llms.OpenAIChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.openllm.OpenLLM: {to: langchain_community.llms.OpenLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.openlm.OpenLM: {to: langchain_community.llms.OpenLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.pai_eas_endpoint.PaiEasEndpoint: {to: langchain_community.llms.PaiEasEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.petals.Petals: {to: langchain_community.llms.Petals, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.pipelineai.PipelineAI: {to: langchain_community.llms.PipelineAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.predibase.Predibase: {to: langchain_community.llms.Predibase, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.predictionguard.PredictionGuard: {to: langchain_community.llms.PredictionGuard, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.promptlayer_openai.PromptLayerOpenAI: {to: langchain_community.llms.PromptLayerOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.promptlayer_openai.PromptLayerOpenAIChat: {to: langchain_community.llms.PromptLayerOpenAIChat, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.replicate.Replicate: {to: langchain_community.llms.Replicate, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.rwkv.RWKV: {to: langchain_community.llms.RWKV, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.sagemaker_endpoint.LLMContentHandler: langchain_community.llms.sagemaker_endpoint.LLMContentHandler
      langchain.llms.sagemaker_endpoint.SagemakerEndpoint: {to: langchain_community.llms.SagemakerEndpoint, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.self_hosted.SelfHostedPipeline: {to: langchain_community.llms.SelfHostedPipeline, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.self_hosted_hugging_face.SelfHostedHuggingFaceLLM: {to: langchain_community.llms.SelfHostedHuggingFaceLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.stochasticai.StochasticAI: {to: langchain_community.llms.StochasticAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.symblai_nebula.Nebula: {to: langchain_community.llms.Nebula, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.textgen.TextGen: {to: langchain_community.llms.TextGen, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.titan_takeoff.TitanTakeoff: langchain_community.llms.TitanTakeoff
      langchain.llms.titan_takeoff_pro.TitanTakeoffPro: langchain_community.llms.TitanTakeoffPro
      langchain.llms.together.Together: {to: langchain_community.llms.Together, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.tongyi.Tongyi: {to: langchain_community.llms.Tongyi, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.utils.enforce_stop_tokens: langchain_community.llms.utils.enforce_stop_tokens
      langchain.llms.vllm.VLLM: {to: langchain_community.llms.VLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.vllm.VLLMOpenAI: {to: langchain_community.llms.VLLMOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.volcengine_maas.VolcEngineMaasBase: langchain_community.llms.volcengine_maas.VolcEngineMaasBase
      langchain.llms.volcengine_maas.VolcEngineMaasLLM: {to: langchain_community.llms.VolcEngineMaasLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.watsonxllm.WatsonxLLM: {to: langchain_community.llms.WatsonxLLM, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.writer.Writer: {to: langchain_community.llms.Writer, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.xinference.Xinference: {to: langchain_community.llms.Xinference, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.llms.yandex.YandexGPT: {to: langchain_community.llms.YandexGPT, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.load.dumpd: langchain_core.load.dump.dumpd
      langchain.load.dumps: langchain_core.load.dump.dumps
      langchain.load.load: {to: langchain_core.load.load.load, warn: new_default_in_load}
      langchain.load.loads: {to: langchain_core.load.load.loads, warn: new_default_in_loads}
      langchain.load.load.Reviver: {to: langchain_core.load.load.Reviver, warn: new_default_in_reviver}
      langchain.load.load.load: {to: langchain_core.load.load.load, warn: new_default_in_load}
      langchain.load.load.loads: {to: langchain_core.load.load.loads, warn: new_default_in_loads}
      langchain.memory.CassandraChatMessageHistory: langchain_community.chat_message_histories.CassandraChatMessageHistory
      langchain.memory.ChatMessageHistory: langchain_community.chat_message_histories.ChatMessageHistory
      langchain.memory.ConversationKGMemory: langchain_community.memory.kg.ConversationKGMemory
      langchain.memory.CosmosDBChatMessageHistory: langchain_community.chat_message_histories.CosmosDBChatMessageHistory
      langchain.memory.DynamoDBChatMessageHistory: langchain_community.chat_message_histories.DynamoDBChatMessageHistory
      langchain.memory.ElasticsearchChatMessageHistory: langchain_community.chat_message_histories.ElasticsearchChatMessageHistory
      langchain.memory.FileChatMessageHistory: langchain_community.chat_message_histories.FileChatMessageHistory
      langchain.memory.MomentoChatMessageHistory: langchain_community.chat_message_histories.MomentoChatMessageHistory
      langchain.memory.MotorheadMemory: langchain_community.memory.motorhead_memory.MotorheadMemory
      langchain.memory.PostgresChatMessageHistory: langchain_community.chat_message_histories.PostgresChatMessageHistory
      langchain.memory.RedisChatMessageHistory: langchain_community.chat_message_histories.RedisChatMessageHistory
      langchain.memory.SQLChatMessageHistory: {to: langchain_community.chat_message_histories.SQLChatMessageHistory, signature: [session_id, connection_string, table_name, session_id_field_name, custom_message_converter, connection, engine_args, async_mode], keywords: {connection_string: connection}, by_keyword: connection_string}
      langchain.memory.SingleStoreDBChatMessageHistory: langchain_community.chat_message_histories.SingleStoreDBChatMessageHistory
      langchain.memory.StreamlitChatMessageHistory: langchain_community.chat_message_histories.StreamlitChatMessageHistory
      langchain.memory.UpstashRedisChatMessageHistory: langchain_community.chat_message_histories.UpstashRedisChatMessageHistory
      langchain.memory.XataChatMessageHistory: langchain_community.chat_message_histories.XataChatMessageHistory
      langchain.memory.ZepChatMessageHistory: langchain_community.chat_message_histories.ZepChatMessageHistory
      langchain.memory.ZepMemory: langchain_community.memory.zep_memory.ZepMemory
      langchain.memory.chat_message_histories.SQLChatMessageHistory: {to: langchain_community.chat_message_histories.SQLChatMessageHistory, signature: [session_id, connection_string, table_name, session_id_field_name, custom_message_converter, connection, engine_args, async_mode], keywords: {connection_string: connection}, by_keyword: connection_string}
      langchain.memory.chat_message_histories.cassandra.CassandraChatMessageHistory: langchain_community.chat_message_histories.CassandraChatMessageHistory
      langchain.memory.chat_message_histories.cosmos_db.CosmosDBChatMessageHistory: langchain_community.chat_message_histories.CosmosDBChatMessageHistory
      langchain.memory.chat_message_histories.dynamodb.DynamoDBChatMessageHistory: langchain_community.chat_message_histories.DynamoDBChatMessageHistory
      langchain.memory.chat_message_histories.elasticsearch.ElasticsearchChatMessageHistory: langchain_community.chat_message_histories.ElasticsearchChatMessageHistory
      langchain.memory.chat_message_histories.file.FileChatMessageHistory: langchain_community.chat_message_histories.FileChatMessageHistory
      langchain.memory.chat_message_histories.firestore.FirestoreChatMessageHistory: langchain_community.chat_message_histories.FirestoreChatMessageHistory
      langchain.memory.chat_message_histories.in_memory.ChatMessageHistory: langchain_core.chat_history.InMemoryChatMessageHistory
      langchain.memory.chat_message_histories.momento.MomentoChatMessageHistory: langchain_community.chat_message_histories.MomentoChatMessageHistory
      langchain.memory.chat_message_histories.postgres.PostgresChatMessageHistory: langchain_community.chat_message_histories.PostgresChatMessageHistory
      langchain.memory.chat_message_histories.redis.RedisChatMessageHistory: langchain_community.chat_message_histories.RedisChatMessageHistory
      langchain.memory.chat_message_histories.rocksetdb.RocksetChatMessageHistory: langchain_community.chat_message_histories.RocksetChatMessageHistory
      langchain.memory.chat_message_histories.singlestoredb.SingleStoreDBChatMessageHistory: langchain_community.chat_message_histories.SingleStoreDBChatMessageHistory
      langchain.memory.chat_message_histories.sql.BaseMessageConverter: langchain_community.chat_message_histories.sql.BaseMessageConverter
      langchain.memory.chat_message_histories.sql.DefaultMessageConverter: langchain_community.chat_message_histories.sql.DefaultMessageConverter
      langchain.memory.chat_message_histories.sql.SQLChatMessageHistory: {to: langchain_community.chat_message_histories.SQLChatMessageHistory, signature: [session_id, connection_string, table_name, session_id_field_name, custom_message_converter, connection, engine_args, async_mode], keywords: {connection_string: connection}, by_keyword: connection_string}
      langchain.memory.chat_message_histories.streamlit.StreamlitChatMessageHistory: langchain_community.chat_message_histories.StreamlitChatMessageHistory
      langchain.memory.chat_message_histories.upstash_redis.UpstashRedisChatMessageHistory: langchain_community.chat_message_histories.UpstashRedisChatMessageHistory
      langchain.memory.chat_message_histories.xata.XataChatMessageHistory: langchain_community.chat_message_histories.XataChatMessageHistory
      langchain.memory.chat_message_histories.zep.ZepChatMessageHistory: langchain_community.chat_message_histories.ZepChatMessageHistory
      langchain.memory.kg.ConversationKGMemory: langchain_community.memory.kg.ConversationKGMemory
      langchain.memory.motorhead_memory.MotorheadMemory: langchain_community.memory.motorhead_memory.MotorheadMemory
      langchain.memory.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.memory.zep_memory.ZepMemory: langchain_community.memory.zep_memory.ZepMemory
      langchain.output_parsers.CommaSeparatedListOutputParser: langchain_core.output_parsers.CommaSeparatedListOutputParser
      langchain.output_parsers.GuardrailsOutputParser: langchain_community.output_parsers.rail_parser.GuardrailsOutputParser
      langchain.output_parsers.JsonOutputKeyToolsParser: langchain_core.output_parsers.openai_tools.JsonOutputKeyToolsParser
      langchain.output_parsers.JsonOutputToolsParser: langchain_core.output_parsers.openai_tools.JsonOutputToolsParser
      langchain.output_parsers.ListOutputParser: langchain_core.output_parsers.ListOutputParser
      langchain.output_parsers.MarkdownListOutputParser: langchain_core.output_parsers.MarkdownListOutputParser
      langchain.output_parsers.NumberedListOutputParser: langchain_core.output_parsers.NumberedListOutputParser
      langchain.output_parsers.PydanticOutputParser: langchain_core.output_parsers.PydanticOutputParser
      langchain.output_parsers.PydanticToolsParser: langchain_core.output_parsers.openai_tools.PydanticToolsParser
      langchain.output_parsers.XMLOutputParser: langchain_core.output_parsers.XMLOutputParser
      langchain.output_parsers.json.SimpleJsonOutputParser: langchain_core.output_parsers.json.SimpleJsonOutputParser
      langchain.output_parsers.prompts.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.output_parsers.rail_parser.GuardrailsOutputParser: langchain_community.output_parsers.rail_parser.GuardrailsOutputParser
      langchain.prompts.LengthBasedExampleSelector: langchain_core.example_selectors.LengthBasedExampleSelector
      langchain.prompts.MaxMarginalRelevanceExampleSelector: langchain_core.example_selectors.MaxMarginalRelevanceExampleSelector
      langchain.prompts.NGramOverlapExampleSelector: langchain_community.example_selectors.ngram_overlap.NGramOverlapExampleSelector
      langchain.prompts.Prompt: langchain_core.prompts.prompt.PromptTemplate
      langchain.prompts.SemanticSimilarityExampleSelector: langchain_core.example_selectors.SemanticSimilarityExampleSelector
      langchain.prompts.base.StringPromptValue: langchain_core.prompt_values.StringPromptValue
      langchain.prompts.chat.BaseMessagePromptTemplate: langchain_core.prompts.message.BaseMessagePromptTemplate
      langchain.prompts.chat.ChatPromptValue: langchain_core.prompt_values.ChatPromptValue
      langchain.prompts.chat.ChatPromptValueConcrete: langchain_core.prompt_values.ChatPromptValueConcrete
      langchain.prompts.example_selector.LengthBasedExampleSelector: langchain_core.example_selectors.length_based.LengthBasedExampleSelector
      langchain.prompts.example_selector.MaxMarginalRelevanceExampleSelector: langchain_core.example_selectors.semantic_similarity.MaxMarginalRelevanceExampleSelector
      langchain.prompts.example_selector.NGramOverlapExampleSelector: langchain_community.example_selectors.ngram_overlap.NGramOverlapExampleSelector
      langchain.prompts.example_selector.SemanticSimilarityExampleSelector: langchain_core.example_selectors.semantic_similarity.SemanticSimilarityExampleSelector
      langchain.prompts.prompt.Prompt: langchain_core.prompts.prompt.PromptTemplate
      langchain.prompts.prompt.PromptTemplate: langchain_core.prompts.prompt.PromptTemplate
      langchain.pydantic_v1.BaseSettings: pydantic.v1.BaseSettings
      langchain.retrievers.arcee.ArceeRetriever: langchain_community.retrievers.ArceeRetriever
      langchain.retrievers.arxiv.ArxivRetriever: langchain_community.retrievers.ArxivRetriever
      langchain.retrievers.bedrock.AmazonKnowledgeBasesRetriever: langchain_community.retrievers.AmazonKnowledgeBasesRetriever
      langchain.retrievers.bedrock.RetrievalConfig: langchain_community.retrievers.bedrock.RetrievalConfig
      langchain.retrievers.bedrock.VectorSearchConfig: langchain_community.retrievers.bedrock.VectorSearchConfig
      langchain.retrievers.bm25.BM25Retriever: langchain_community.retrievers.BM25Retriever
      langchain.retrievers.bm25.default_preprocessing_func: langchain_community.retrievers.bm25.default_preprocessing_func
      langchain.retrievers.chaindesk.ChaindeskRetriever: langchain_community.retrievers.ChaindeskRetriever
      langchain.retrievers.chatgpt_plugin_retriever.ChatGPTPluginRetriever: langchain_community.retrievers.ChatGPTPluginRetriever
      langchain.retrievers.cohere_rag_retriever.CohereRagRetriever: langchain_community.retrievers.CohereRagRetriever
      langchain.retrievers.databerry.DataberryRetriever: langchain_community.retrievers.databerry.DataberryRetriever
      langchain.retrievers.docarray.DocArrayRetriever: langchain_community.retrievers.DocArrayRetriever
      langchain.retrievers.docarray.SearchType: langchain_community.retrievers.docarray.SearchType
      langchain.retrievers.document_compressors.FlashrankRerank: langchain_community.document_compressors.flashrank_rerank.FlashrankRerank
      langchain.retrievers.document_compressors.flashrank_rerank.FlashrankRerank: langchain_community.document_compressors.flashrank_rerank.FlashrankRerank
      langchain.retrievers.elastic_search_bm25.ElasticSearchBM25Retriever: langchain_community.retrievers.ElasticSearchBM25Retriever
      langchain.retrievers.embedchain.EmbedchainRetriever: langchain_community.retrievers.EmbedchainRetriever
      langchain.retrievers.google_cloud_documentai_warehouse.GoogleDocumentAIWarehouseRetriever: langchain_community.retrievers.GoogleDocumentAIWarehouseRetriever
      langchain.retrievers.kay.KayAiRetriever: langchain_community.retrievers.KayAiRetriever
      langchain.retrievers.kendra.AmazonKendraRetriever: langchain_community.retrievers.AmazonKendraRetriever
      langchain.retrievers.knn.KNNRetriever: langchain_community.retrievers.KNNRetriever
      langchain.retrievers.metal.MetalRetriever: langchain_community.retrievers.MetalRetriever
      langchain.retrievers.milvus.MilvusRetreiver: langchain_community.retrievers.milvus.MilvusRetreiver
      langchain.retrievers.milvus.MilvusRetriever: langchain_community.retrievers.MilvusRetriever
      langchain.retrievers.outline.OutlineRetriever: langchain_community.retrievers.OutlineRetriever
      langchain.retrievers.pinecone_hybrid_search.PineconeHybridSearchRetriever: langchain_community.retrievers.PineconeHybridSearchRetriever
      langchain.retrievers.pubmed.PubMedRetriever: langchain_community.retrievers.PubMedRetriever
      langchain.retrievers.pupmed.PubMedRetriever: langchain_community.retrievers.PubMedRetriever
      langchain.retrievers.remote_retriever.RemoteLangChainRetriever: langchain_community.retrievers.RemoteLangChainRetriever
      langchain.retrievers.self_query.astradb.AstraDBTranslator: langchain_community.query_constructors.astradb.AstraDBTranslator
      langchain.retrievers.self_query.chroma.ChromaTranslator: langchain_community.query_constructors.chroma.ChromaTranslator
      langchain.retrievers.self_query.dashvector.DashvectorTranslator: langchain_community.query_constructors.dashvector.DashvectorTranslator
      langchain.retrievers.self_query.databricks_vector_search.DatabricksVectorSearchTranslator: langchain_community.query_constructors.databricks_vector_search.DatabricksVectorSearchTranslator
      langchain.retrievers.self_query.dingo.DingoDBTranslator: langchain_community.query_constructors.dingo.DingoDBTranslator
      langchain.retrievers.self_query.elasticsearch.ElasticsearchTranslator: langchain_community.query_constructors.elasticsearch.ElasticsearchTranslator
      langchain.retrievers.self_query.mongodb_atlas.MongoDBAtlasTranslator: langchain_community.query_constructors.mongodb_atlas.MongoDBAtlasTranslator
      langchain.retrievers.self_query.myscale.MyScaleTranslator: langchain_community.query_constructors.myscale.MyScaleTranslator
      langchain.retrievers.self_query.opensearch.OpenSearchTranslator: langchain_community.query_constructors.opensearch.OpenSearchTranslator
      langchain.retrievers.self_query.pgvector.PGVectorTranslator: langchain_community.query_constructors.pgvector.PGVectorTranslator
      langchain.retrievers.self_query.pinecone.PineconeTranslator: langchain_community.query_constructors.pinecone.PineconeTranslator
      langchain.retrievers.self_query.qdrant.QdrantTranslator: langchain_community.query_constructors.qdrant.QdrantTranslator
      langchain.retrievers.self_query.redis.RedisTranslator: langchain_community.query_constructors.redis.RedisTranslator
      langchain.retrievers.self_query.supabase.SupabaseVectorTranslator: langchain_community.query_constructors.supabase.SupabaseVectorTranslator
      langchain.retrievers.self_query.tencentvectordb.TencentVectorDBTranslator: langchain_community.query_constructors.tencentvectordb.TencentVectorDBTranslator
      langchain.retrievers.self_query.timescalevector.TimescaleVectorTranslator: langchain_community.query_constructors.timescalevector.TimescaleVectorTranslator
      langchain.retrievers.self_query.weaviate.WeaviateTranslator: langchain_community.query_constructors.weaviate.WeaviateTranslator
      langchain.retrievers.svm.SVMRetriever: langchain_community.retrievers.SVMRetriever
      langchain.retrievers.tavily_search_api.SearchDepth: langchain_community.retrievers.tavily_search_api.SearchDepth
      langchain.retrievers.tavily_search_api.TavilySearchAPIRetriever: langchain_community.retrievers.TavilySearchAPIRetriever
      langchain.retrievers.tfidf.TFIDFRetriever: langchain_community.retrievers.TFIDFRetriever
      langchain.retrievers.vespa_retriever.VespaRetriever: langchain_community.retrievers.VespaRetriever
      langchain.retrievers.weaviate_hybrid_search.WeaviateHybridSearchRetriever: langchain_community.retrievers.WeaviateHybridSearchRetriever
      langchain.retrievers.wikipedia.WikipediaRetriever: langchain_community.retrievers.WikipediaRetriever
      langchain.retrievers.you.YouRetriever: langchain_community.retrievers.YouRetriever
      langchain.retrievers.zep.SearchScope: langchain_community.retrievers.zep.SearchScope
      langchain.retrievers.zep.SearchType: langchain_community.retrievers.zep.SearchType
      langchain.retrievers.zep.ZepRetriever: langchain_community.retrievers.ZepRetriever
      langchain.retrievers.zilliz.ZillizRetreiver: langchain_community.retrievers.zilliz.ZillizRetreiver
      langchain.retrievers.zilliz.ZillizRetriever: langchain_community.retrievers.ZillizRetriever
      langchain.schema.AIMessage: langchain_core.messages.AIMessage
      langchain.schema.AgentAction: langchain_core.agents.AgentAction
      langchain.schema.AgentFinish: langchain_core.agents.AgentFinish
      langchain.schema.BaseCache: langchain_core.caches.BaseCache
      langchain.schema.BaseChatMessageHistory: langchain_core.chat_history.BaseChatMessageHistory
      langchain.schema.BaseDocumentTransformer: langchain_core.documents.BaseDocumentTransformer
      langchain.schema.BaseLLMOutputParser: langchain_core.output_parsers.BaseLLMOutputParser
      langchain.schema.BaseMessage: langchain_core.messages.BaseMessage
      langchain.schema.BaseOutputParser: langchain_core.output_parsers.BaseOutputParser
      langchain.schema.BasePromptTemplate: langchain_core.prompts.BasePromptTemplate
      langchain.schema.BaseRetriever: langchain_core.retrievers.BaseRetriever
      langchain.schema.BaseStore: langchain_core.stores.BaseStore
      langchain.schema.ChatGeneration: langchain_core.outputs.ChatGeneration
      langchain.schema.ChatMessage: langchain_core.messages.ChatMessage
      langchain.schema.ChatResult: langchain_core.outputs.ChatResult
      langchain.schema.Document: langchain_core.documents.Document
      langchain.schema.FunctionMessage: langchain_core.messages.FunctionMessage
      langchain.schema.Generation: langchain_core.outputs.Generation
      langchain.schema.HumanMessage: langchain_core.messages.HumanMessage
      langchain.schema.LLMResult: langchain_core.outputs.LLMResult
      langchain.schema.LangChainException: langchain_core.exceptions.LangChainException
      langchain.schema.OutputParserException: langchain_core.exceptions.OutputParserException
      langchain.schema.PromptValue: langchain_core.prompt_values.PromptValue
      langchain.schema.RunInfo: langchain_core.outputs.RunInfo
      langchain.schema.StrOutputParser: langchain_core.output_parsers.StrOutputParser
      langchain.schema.SystemMessage: langchain_core.messages.SystemMessage
      langchain.schema.format_document: langchain_core.prompts.format_document
      langchain.schema.get_buffer_string: langchain_core.messages.get_buffer_string
      langchain.schema.message_to_dict: langchain_core.messages.base.message_to_dict
      langchain.schema.messages_from_dict: langchain_core.messages.messages_from_dict
      langchain.schema.messages_to_dict: langchain_core.messages.messages_to_dict
      langchain.schema.callbacks.manager.collect_runs: langchain_core.tracers.context.collect_runs
      langchain.schema.callbacks.manager.env_var_is_set: langchain_core.utils.env.env_var_is_set
      langchain.schema.callbacks.manager.register_configure_hook: langchain_core.tracers.context.register_configure_hook
      langchain.schema.callbacks.manager.tracing_v2_enabled: langchain_core.tracers.context.tracing_v2_enabled
      langchain.schema.callbacks.tracers.base.BaseTracer: langchain_core.tracers.base.BaseTracer
      langchain.schema.callbacks.tracers.base.TracerException: langchain_core.exceptions.TracerException
      langchain.schema.callbacks.tracers.schemas.Run: langchain_core.tracers.schemas.Run
      langchain.schema.output_parser.NoOpOutputParser: langchain_core.output_parsers.StrOutputParser
      langchain.schema.output_parser.OutputParserException: langchain_core.exceptions.OutputParserException
      langchain.schema.runnable.ConfigurableField: langchain_core.runnables.utils.ConfigurableField
      langchain.schema.runnable.ConfigurableFieldMultiOption: langchain_core.runnables.utils.ConfigurableFieldMultiOption
      langchain.schema.runnable.ConfigurableFieldSingleOption: langchain_core.runnables.utils.ConfigurableFieldSingleOption
      langchain.schema.runnable.RouterInput: langchain_core.runnables.router.RouterInput
      langchain.schema.runnable.RouterRunnable: langchain_core.runnables.router.RouterRunnable
      langchain.schema.runnable.Runnable: langchain_core.runnables.base.Runnable
      langchain.schema.runnable.RunnableBinding: langchain_core.runnables.base.RunnableBinding
      langchain.schema.runnable.RunnableBranch: langchain_core.runnables.branch.RunnableBranch
      langchain.schema.runnable.RunnableConfig: langchain_core.runnables.config.RunnableConfig
      langchain.schema.runnable.RunnableGenerator: langchain_core.runnables.base.RunnableGenerator
      langchain.schema.runnable.RunnableLambda: langchain_core.runnables.base.RunnableLambda
      langchain.schema.runnable.RunnableMap: langchain_core.runnables.base.RunnableMap
      langchain.schema.runnable.RunnableParallel: langchain_core.runnables.base.RunnableParallel
      langchain.schema.runnable.RunnablePassthrough: langchain_core.runnables.passthrough.RunnablePassthrough
      langchain.schema.runnable.RunnableSequence: langchain_core.runnables.base.RunnableSequence
      langchain.schema.runnable.RunnableSerializable: langchain_core.runnables.base.RunnableSerializable
      langchain.schema.runnable.RunnableWithFallbacks: langchain_core.runnables.fallbacks.RunnableWithFallbacks
      langchain.schema.runnable.patch_config: langchain_core.runnables.config.patch_config
      langchain.schema.runnable.base.RunnableMap: langchain_core.runnables.base.RunnableParallel
      langchain.schema.runnable.retry.RunnableRetry: langchain_core.runnables.retry.RunnableRetry
      langchain.schema.storage.BaseStore: langchain_core.stores.BaseStore
      langchain.serpapi.SerpAPIWrapper: langchain_community.utilities.SerpAPIWrapper
      langchain.smith.evaluation.runner_utils.run_evaluator_dec: langsmith.evaluation.run_evaluator
      langchain.sql_database.SQLDatabase: langchain_community.utilities.SQLDatabase
      langchain.storage.InMemoryByteStore: langchain_core.stores.InMemoryByteStore
      langchain.storage.InMemoryStore: langchain_core.stores.InMemoryStore
      langchain.storage.InvalidKeyException: langchain_core.stores.InvalidKeyException
      langchain.storage.RedisStore: langchain_community.storage.RedisStore
      langchain.storage.UpstashRedisByteStore: langchain_community.storage.UpstashRedisByteStore
      langchain.storage.UpstashRedisStore: langchain_community.storage.UpstashRedisStore
      langchain.storage.redis.RedisStore: langchain_community.storage.RedisStore
      langchain.text_splitter.CharacterTextSplitter: langchain_text_splitters.character.CharacterTextSplitter
      langchain.text_splitter.ElementType: langchain_text_splitters.html.ElementType
      langchain.text_splitter.HTMLHeaderTextSplitter: langchain_text_splitters.html.HTMLHeaderTextSplitter
      langchain.text_splitter.HeaderType: langchain_text_splitters.markdown.HeaderType
      langchain.text_splitter.KonlpyTextSplitter: langchain_text_splitters.konlpy.KonlpyTextSplitter
      langchain.text_splitter.Language: langchain_text_splitters.Language
      langchain.text_splitter.LatexTextSplitter: langchain_text_splitters.latex.LatexTextSplitter
      langchain.text_splitter.LineType: langchain_text_splitters.markdown.LineType
      langchain.text_splitter.MarkdownHeaderTextSplitter: langchain_text_splitters.markdown.MarkdownHeaderTextSplitter
      langchain.text_splitter.MarkdownTextSplitter: langchain_text_splitters.markdown.MarkdownTextSplitter
      langchain.text_splitter.NLTKTextSplitter: langchain_text_splitters.nltk.NLTKTextSplitter
      langchain.text_splitter.PythonCodeTextSplitter: langchain_text_splitters.python.PythonCodeTextSplitter
      langchain.text_splitter.RecursiveCharacterTextSplitter: langchain_text_splitters.RecursiveCharacterTextSplitter
      langchain.text_splitter.RecursiveJsonSplitter: langchain_text_splitters.json.RecursiveJsonSplitter
      langchain.text_splitter.SentenceTransformersTokenTextSplitter: langchain_text_splitters.sentence_transformers.SentenceTransformersTokenTextSplitter
      langchain.text_splitter.SpacyTextSplitter: langchain_text_splitters.spacy.SpacyTextSplitter
      langchain.text_splitter.TextSplitter: langchain_text_splitters.TextSplitter
      langchain.text_splitter.TokenTextSplitter: langchain_text_splitters.TokenTextSplitter
      langchain.text_splitter.Tokenizer: langchain_text_splitters.Tokenizer
      langchain.text_splitter.split_text_on_tokens: langchain_text_splitters.base.split_text_on_tokens
      langchain.tools.AINAppOps: {to: langchain_community.tools.AINAppOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AINOwnerOps: {to: langchain_community.tools.AINOwnerOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AINRuleOps: {to: langchain_community.tools.AINRuleOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AINTransfer: {to: langchain_community.tools.AINTransfer, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AINValueOps: {to: langchain_community.tools.AINValueOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AIPluginTool: {to: langchain_community.tools.AIPluginTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.APIOperation: langchain_community.tools.APIOperation
      langchain.tools.ArxivQueryRun: {to: langchain_community.tools.ArxivQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AzureCogsFormRecognizerTool: {to: langchain_community.tools.AzureCogsFormRecognizerTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AzureCogsImageAnalysisTool: {to: langchain_community.tools.AzureCogsImageAnalysisTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AzureCogsSpeech2TextTool: {to: langchain_community.tools.AzureCogsSpeech2TextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AzureCogsText2SpeechTool: {to: langchain_community.tools.AzureCogsText2SpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.AzureCogsTextAnalyticsHealthTool: {to: langchain_community.tools.AzureCogsTextAnalyticsHealthTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.BaseGraphQLTool: {to: langchain_community.tools.BaseGraphQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.BaseRequestsTool: langchain_community.tools.BaseRequestsTool
      langchain.tools.BaseSQLDatabaseTool: langchain_community.tools.BaseSQLDatabaseTool
      langchain.tools.BaseSparkSQLTool: langchain_community.tools.BaseSparkSQLTool
      langchain.tools.BearlyInterpreterTool: langchain_community.tools.BearlyInterpreterTool
      langchain.tools.BingSearchResults: {to: langchain_community.tools.BingSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.BingSearchRun: {to: langchain_community.tools.BingSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.BraveSearch: {to: langchain_community.tools.BraveSearch, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ClickTool: {to: langchain_community.tools.ClickTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.CopyFileTool: {to: langchain_community.tools.CopyFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.CurrentWebPageTool: {to: langchain_community.tools.CurrentWebPageTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.DeleteFileTool: {to: langchain_community.tools.DeleteFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.DuckDuckGoSearchResults: {to: langchain_community.tools.DuckDuckGoSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.DuckDuckGoSearchRun: {to: langchain_community.tools.DuckDuckGoSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.E2BDataAnalysisTool: {to: langchain_community.tools.E2BDataAnalysisTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenAiExplicitImageTool: {to: langchain_community.tools.EdenAiExplicitImageTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenAiObjectDetectionTool: {to: langchain_community.tools.EdenAiObjectDetectionTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenAiParsingIDTool: {to: langchain_community.tools.EdenAiParsingIDTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenAiParsingInvoiceTool: {to: langchain_community.tools.EdenAiParsingInvoiceTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenAiSpeechToTextTool: {to: langchain_community.tools.EdenAiSpeechToTextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenAiTextModerationTool: {to: langchain_community.tools.EdenAiTextModerationTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenAiTextToSpeechTool: {to: langchain_community.tools.EdenAiTextToSpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.EdenaiTool: {to: langchain_community.tools.EdenaiTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ElevenLabsText2SpeechTool: {to: langchain_community.tools.ElevenLabsText2SpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ExtractHyperlinksTool: {to: langchain_community.tools.ExtractHyperlinksTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ExtractTextTool: {to: langchain_community.tools.ExtractTextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.FileSearchTool: {to: langchain_community.tools.FileSearchTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GetElementsTool: {to: langchain_community.tools.GetElementsTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GmailCreateDraft: {to: langchain_community.tools.GmailCreateDraft, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GmailGetMessage: {to: langchain_community.tools.GmailGetMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GmailGetThread: {to: langchain_community.tools.GmailGetThread, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GmailSearch: {to: langchain_community.tools.GmailSearch, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GmailSendMessage: {to: langchain_community.tools.GmailSendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GoogleCloudTextToSpeechTool: {to: langchain_community.tools.GoogleCloudTextToSpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GoogleSerperResults: {to: langchain_community.tools.GoogleSerperResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.GoogleSerperRun: {to: langchain_community.tools.GoogleSerperRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.HumanInputRun: {to: langchain_community.tools.HumanInputRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.IFTTTWebhook: {to: langchain_community.tools.IFTTTWebhook, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.InfoPowerBITool: {to: langchain_community.tools.InfoPowerBITool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.InfoSQLDatabaseTool: {to: langchain_community.tools.InfoSQLDatabaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.InfoSparkSQLTool: {to: langchain_community.tools.InfoSparkSQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.JiraAction: {to: langchain_community.tools.JiraAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.JsonGetValueTool: {to: langchain_community.tools.JsonGetValueTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.JsonListKeysTool: {to: langchain_community.tools.JsonListKeysTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ListDirectoryTool: {to: langchain_community.tools.ListDirectoryTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ListPowerBITool: {to: langchain_community.tools.ListPowerBITool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ListSQLDatabaseTool: {to: langchain_community.tools.ListSQLDatabaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ListSparkSQLTool: {to: langchain_community.tools.ListSparkSQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.MerriamWebsterQueryRun: {to: langchain_community.tools.MerriamWebsterQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.MetaphorSearchResults: {to: langchain_community.tools.MetaphorSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.MoveFileTool: {to: langchain_community.tools.MoveFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.NasaAction: {to: langchain_community.tools.NasaAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.NavigateBackTool: {to: langchain_community.tools.NavigateBackTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.NavigateTool: {to: langchain_community.tools.NavigateTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.O365CreateDraftMessage: {to: langchain_community.tools.O365CreateDraftMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.O365SearchEmails: {to: langchain_community.tools.O365SearchEmails, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.O365SearchEvents: {to: langchain_community.tools.O365SearchEvents, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.O365SendEvent: {to: langchain_community.tools.O365SendEvent, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.O365SendMessage: {to: langchain_community.tools.O365SendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.OpenAPISpec: langchain_community.tools.OpenAPISpec
      langchain.tools.OpenWeatherMapQueryRun: {to: langchain_community.tools.OpenWeatherMapQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.PubmedQueryRun: {to: langchain_community.tools.PubmedQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.QueryCheckerTool: {to: langchain_community.tools.QueryCheckerTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.QueryPowerBITool: {to: langchain_community.tools.QueryPowerBITool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.QuerySQLCheckerTool: {to: langchain_community.tools.QuerySQLCheckerTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.QuerySQLDataBaseTool: {to: langchain_community.tools.QuerySQLDataBaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.QuerySparkSQLTool: {to: langchain_community.tools.QuerySparkSQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ReadFileTool: {to: langchain_community.tools.ReadFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.RedditSearchRun: {to: langchain_community.tools.RedditSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.RequestsDeleteTool: {to: langchain_community.tools.RequestsDeleteTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.RequestsGetTool: {to: langchain_community.tools.RequestsGetTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.RequestsPatchTool: {to: langchain_community.tools.RequestsPatchTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.RequestsPostTool: {to: langchain_community.tools.RequestsPostTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.RequestsPutTool: {to: langchain_community.tools.RequestsPutTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SceneXplainTool: {to: langchain_community.tools.SceneXplainTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SearchAPIResults: {to: langchain_community.tools.SearchAPIResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SearchAPIRun: {to: langchain_community.tools.SearchAPIRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SearxSearchResults: langchain_community.tools.SearxSearchResults
      langchain.tools.SearxSearchRun: {to: langchain_community.tools.SearxSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ShellTool: {to: langchain_community.tools.ShellTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SlackGetChannel: {to: langchain_community.tools.SlackGetChannel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SlackGetMessage: {to: langchain_community.tools.SlackGetMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SlackScheduleMessage: {to: langchain_community.tools.SlackScheduleMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SlackSendMessage: {to: langchain_community.tools.SlackSendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SleepTool: {to: langchain_community.tools.SleepTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.StackExchangeTool: {to: langchain_community.tools.StackExchangeTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.StdInInquireTool: langchain_community.tools.StdInInquireTool
      langchain.tools.SteamWebAPIQueryRun: {to: langchain_community.tools.SteamWebAPIQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.SteamshipImageGenerationTool: {to: langchain_community.tools.SteamshipImageGenerationTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.StructuredTool: {to: langchain_core.tools.StructuredTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.Tool: {to: langchain_core.tools.Tool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.VectorStoreQATool: {to: langchain_community.tools.VectorStoreQATool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.VectorStoreQAWithSourcesTool: {to: langchain_community.tools.VectorStoreQAWithSourcesTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.WikipediaQueryRun: {to: langchain_community.tools.WikipediaQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.WolframAlphaQueryRun: {to: langchain_community.tools.WolframAlphaQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.WriteFileTool: {to: langchain_community.tools.WriteFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.YahooFinanceNewsTool: {to: langchain_community.tools.YahooFinanceNewsTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.YouTubeSearchTool: {to: langchain_community.tools.YouTubeSearchTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ZapierNLAListActions: {to: langchain_community.tools.ZapierNLAListActions, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ZapierNLARunAction: {to: langchain_community.tools.ZapierNLARunAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.format_tool_to_openai_function: {to: langchain_community.tools.format_tool_to_openai_function, keywords: {tool: {refuse: parameter_removed}}}
      langchain.tools.ainetwork.app.AINAppOps: {to: langchain_community.tools.AINAppOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ainetwork.app.AppOperationType: langchain_community.tools.ainetwork.app.AppOperationType
      langchain.tools.ainetwork.app.AppSchema: langchain_community.tools.ainetwork.app.AppSchema
      langchain.tools.ainetwork.base.AINBaseTool: {to: langchain_community.tools.ainetwork.base.AINBaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ainetwork.owner.AINOwnerOps: {to: langchain_community.tools.AINOwnerOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ainetwork.owner.RuleSchema: langchain_community.tools.ainetwork.owner.RuleSchema
      langchain.tools.ainetwork.rule.AINRuleOps: {to: langchain_community.tools.AINRuleOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ainetwork.rule.RuleSchema: langchain_community.tools.ainetwork.rule.RuleSchema
      langchain.tools.ainetwork.transfer.AINTransfer: {to: langchain_community.tools.AINTransfer, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ainetwork.transfer.TransferSchema: langchain_community.tools.ainetwork.transfer.TransferSchema
      langchain.tools.ainetwork.value.AINValueOps: {to: langchain_community.tools.AINValueOps, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ainetwork.value.ValueSchema: langchain_community.tools.ainetwork.value.ValueSchema
      langchain.tools.amadeus.AmadeusClosestAirport: {to: langchain_community.tools.amadeus.closest_airport.AmadeusClosestAirport, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.amadeus.AmadeusFlightSearch: {to: langchain_community.tools.amadeus.flight_search.AmadeusFlightSearch, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.amadeus.base.AmadeusBaseTool: {to: langchain_community.tools.amadeus.base.AmadeusBaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.amadeus.closest_airport.AmadeusClosestAirport: {to: langchain_community.tools.amadeus.closest_airport.AmadeusClosestAirport, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.amadeus.flight_search.AmadeusFlightSearch: {to: langchain_community.tools.amadeus.flight_search.AmadeusFlightSearch, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.arxiv.tool.ArxivInput: langchain_community.tools.arxiv.tool.ArxivInput
      langchain.tools.arxiv.tool.ArxivQueryRun: {to: langchain_community.tools.ArxivQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.AzureCogsFormRecognizerTool: {to: langchain_community.tools.AzureCogsFormRecognizerTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.AzureCogsImageAnalysisTool: {to: langchain_community.tools.AzureCogsImageAnalysisTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.AzureCogsSpeech2TextTool: {to: langchain_community.tools.AzureCogsSpeech2TextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.AzureCogsText2SpeechTool: {to: langchain_community.tools.AzureCogsText2SpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.AzureCogsTextAnalyticsHealthTool: {to: langchain_community.tools.AzureCogsTextAnalyticsHealthTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.form_recognizer.AzureCogsFormRecognizerTool: {to: langchain_community.tools.AzureCogsFormRecognizerTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.image_analysis.AzureCogsImageAnalysisTool: {to: langchain_community.tools.AzureCogsImageAnalysisTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.speech2text.AzureCogsSpeech2TextTool: {to: langchain_community.tools.AzureCogsSpeech2TextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.text2speech.AzureCogsText2SpeechTool: {to: langchain_community.tools.AzureCogsText2SpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.azure_cognitive_services.text_analytics_health.AzureCogsTextAnalyticsHealthTool: {to: langchain_community.tools.AzureCogsTextAnalyticsHealthTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.base.BaseTool: {to: langchain_core.tools.BaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.base.StructuredTool: {to: langchain_core.tools.StructuredTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.base.Tool: {to: langchain_core.tools.Tool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.bearly.tool.BearlyInterpreterTool: langchain_community.tools.BearlyInterpreterTool
      langchain.tools.bearly.tool.BearlyInterpreterToolArguments: langchain_community.tools.bearly.tool.BearlyInterpreterToolArguments
      langchain.tools.bearly.tool.FileInfo: langchain_community.tools.bearly.tool.FileInfo
      langchain.tools.bing_search.BingSearchResults: {to: langchain_community.tools.BingSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.bing_search.BingSearchRun: {to: langchain_community.tools.BingSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.bing_search.tool.BingSearchResults: {to: langchain_community.tools.BingSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.bing_search.tool.BingSearchRun: {to: langchain_community.tools.BingSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.brave_search.tool.BraveSearch: {to: langchain_community.tools.BraveSearch, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.clickup.tool.ClickupAction: {to: langchain_community.tools.clickup.tool.ClickupAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.dataforseo_api_search.DataForSeoAPISearchResults: {to: langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.dataforseo_api_search.DataForSeoAPISearchRun: {to: langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.dataforseo_api_search.tool.DataForSeoAPISearchResults: {to: langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.dataforseo_api_search.tool.DataForSeoAPISearchRun: {to: langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ddg_search.DuckDuckGoSearchRun: {to: langchain_community.tools.DuckDuckGoSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ddg_search.tool.DDGInput: langchain_community.tools.ddg_search.tool.DDGInput
      langchain.tools.ddg_search.tool.DuckDuckGoSearchResults: {to: langchain_community.tools.DuckDuckGoSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ddg_search.tool.DuckDuckGoSearchRun: {to: langchain_community.tools.DuckDuckGoSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ddg_search.tool.DuckDuckGoSearchTool: langchain_community.tools.ddg_search.tool.DuckDuckGoSearchTool
      langchain.tools.e2b_data_analysis.tool.E2BDataAnalysisTool: {to: langchain_community.tools.E2BDataAnalysisTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.e2b_data_analysis.tool.E2BDataAnalysisToolArguments: langchain_community.tools.e2b_data_analysis.tool.E2BDataAnalysisToolArguments
      langchain.tools.e2b_data_analysis.tool.UploadedFile: langchain_community.tools.e2b_data_analysis.tool.UploadedFile
      langchain.tools.edenai.EdenAiExplicitImageTool: {to: langchain_community.tools.EdenAiExplicitImageTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.EdenAiObjectDetectionTool: {to: langchain_community.tools.EdenAiObjectDetectionTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.EdenAiParsingIDTool: {to: langchain_community.tools.EdenAiParsingIDTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.EdenAiParsingInvoiceTool: {to: langchain_community.tools.EdenAiParsingInvoiceTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.EdenAiSpeechToTextTool: {to: langchain_community.tools.EdenAiSpeechToTextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.EdenAiTextModerationTool: {to: langchain_community.tools.EdenAiTextModerationTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.EdenAiTextToSpeechTool: {to: langchain_community.tools.EdenAiTextToSpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.EdenaiTool: {to: langchain_community.tools.EdenaiTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.audio_speech_to_text.EdenAiSpeechToTextTool: {to: langchain_community.tools.EdenAiSpeechToTextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.audio_text_to_speech.EdenAiTextToSpeechTool: {to: langchain_community.tools.EdenAiTextToSpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.edenai_base_tool.EdenaiTool: {to: langchain_community.tools.EdenaiTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.image_explicitcontent.EdenAiExplicitImageTool: {to: langchain_community.tools.EdenAiExplicitImageTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.image_objectdetection.EdenAiObjectDetectionTool: {to: langchain_community.tools.EdenAiObjectDetectionTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.ocr_identityparser.EdenAiParsingIDTool: {to: langchain_community.tools.EdenAiParsingIDTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.ocr_invoiceparser.EdenAiParsingInvoiceTool: {to: langchain_community.tools.EdenAiParsingInvoiceTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.edenai.text_moderation.EdenAiTextModerationTool: {to: langchain_community.tools.EdenAiTextModerationTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.eleven_labs.ElevenLabsText2SpeechTool: {to: langchain_community.tools.ElevenLabsText2SpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.eleven_labs.models.ElevenLabsModel: langchain_community.tools.eleven_labs.models.ElevenLabsModel
      langchain.tools.eleven_labs.text2speech.ElevenLabsText2SpeechTool: {to: langchain_community.tools.ElevenLabsText2SpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.CopyFileTool: {to: langchain_community.tools.CopyFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.DeleteFileTool: {to: langchain_community.tools.DeleteFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.FileSearchTool: {to: langchain_community.tools.FileSearchTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.ListDirectoryTool: {to: langchain_community.tools.ListDirectoryTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.MoveFileTool: {to: langchain_community.tools.MoveFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.ReadFileTool: {to: langchain_community.tools.ReadFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.WriteFileTool: {to: langchain_community.tools.WriteFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.copy.CopyFileTool: {to: langchain_community.tools.CopyFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.copy.FileCopyInput: langchain_community.tools.file_management.copy.FileCopyInput
      langchain.tools.file_management.delete.DeleteFileTool: {to: langchain_community.tools.DeleteFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.delete.FileDeleteInput: langchain_community.tools.file_management.delete.FileDeleteInput
      langchain.tools.file_management.file_search.FileSearchInput: langchain_community.tools.file_management.file_search.FileSearchInput
      langchain.tools.file_management.file_search.FileSearchTool: {to: langchain_community.tools.FileSearchTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.list_dir.DirectoryListingInput: langchain_community.tools.file_management.list_dir.DirectoryListingInput
      langchain.tools.file_management.list_dir.ListDirectoryTool: {to: langchain_community.tools.ListDirectoryTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.move.FileMoveInput: langchain_community.tools.file_management.move.FileMoveInput
      langchain.tools.file_management.move.MoveFileTool: {to: langchain_community.tools.MoveFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.read.ReadFileInput: langchain_community.tools.file_management.read.ReadFileInput
      langchain.tools.file_management.read.ReadFileTool: {to: langchain_community.tools.ReadFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.file_management.write.WriteFileInput: langchain_community.tools.file_management.write.WriteFileInput
      langchain.tools.file_management.write.WriteFileTool: {to: langchain_community.tools.WriteFileTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.github.tool.GitHubAction: {to: langchain_community.tools.github.tool.GitHubAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gitlab.tool.GitLabAction: {to: langchain_community.tools.gitlab.tool.GitLabAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.GmailCreateDraft: {to: langchain_community.tools.GmailCreateDraft, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.GmailGetMessage: {to: langchain_community.tools.GmailGetMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.GmailGetThread: {to: langchain_community.tools.GmailGetThread, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.GmailSearch: {to: langchain_community.tools.GmailSearch, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.GmailSendMessage: {to: langchain_community.tools.GmailSendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.base.GmailBaseTool: {to: langchain_community.tools.gmail.base.GmailBaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.create_draft.CreateDraftSchema: langchain_community.tools.gmail.create_draft.CreateDraftSchema
      langchain.tools.gmail.create_draft.GmailCreateDraft: {to: langchain_community.tools.GmailCreateDraft, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.get_message.GmailGetMessage: {to: langchain_community.tools.GmailGetMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.get_message.SearchArgsSchema: langchain_community.tools.gmail.get_message.SearchArgsSchema
      langchain.tools.gmail.get_thread.GetThreadSchema: langchain_community.tools.gmail.get_thread.GetThreadSchema
      langchain.tools.gmail.get_thread.GmailGetThread: {to: langchain_community.tools.GmailGetThread, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.search.GmailSearch: {to: langchain_community.tools.GmailSearch, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.search.Resource: langchain_community.tools.gmail.search.Resource
      langchain.tools.gmail.search.SearchArgsSchema: langchain_community.tools.gmail.search.SearchArgsSchema
      langchain.tools.gmail.send_message.GmailSendMessage: {to: langchain_community.tools.GmailSendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.gmail.send_message.SendMessageSchema: langchain_community.tools.gmail.send_message.SendMessageSchema
      langchain.tools.golden_query.GoldenQueryRun: {to: langchain_community.tools.golden_query.tool.GoldenQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.golden_query.tool.GoldenQueryRun: {to: langchain_community.tools.golden_query.tool.GoldenQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_cloud.GoogleCloudTextToSpeechTool: {to: langchain_community.tools.GoogleCloudTextToSpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_cloud.texttospeech.GoogleCloudTextToSpeechTool: {to: langchain_community.tools.GoogleCloudTextToSpeechTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_finance.GoogleFinanceQueryRun: {to: langchain_community.tools.google_finance.tool.GoogleFinanceQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_finance.tool.GoogleFinanceQueryRun: {to: langchain_community.tools.google_finance.tool.GoogleFinanceQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_jobs.GoogleJobsQueryRun: {to: langchain_community.tools.google_jobs.tool.GoogleJobsQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_jobs.tool.GoogleJobsQueryRun: {to: langchain_community.tools.google_jobs.tool.GoogleJobsQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_lens.GoogleLensQueryRun: {to: langchain_community.tools.google_lens.tool.GoogleLensQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_lens.tool.GoogleLensQueryRun: {to: langchain_community.tools.google_lens.tool.GoogleLensQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_scholar.GoogleScholarQueryRun: {to: langchain_community.tools.google_scholar.tool.GoogleScholarQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_scholar.tool.GoogleScholarQueryRun: {to: langchain_community.tools.google_scholar.tool.GoogleScholarQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_serper.GoogleSerperResults: {to: langchain_community.tools.GoogleSerperResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_serper.GoogleSerperRun: {to: langchain_community.tools.GoogleSerperRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_serper.tool.GoogleSerperResults: {to: langchain_community.tools.GoogleSerperResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_serper.tool.GoogleSerperRun: {to: langchain_community.tools.GoogleSerperRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_trends.GoogleTrendsQueryRun: {to: langchain_community.tools.google_trends.tool.GoogleTrendsQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.google_trends.tool.GoogleTrendsQueryRun: {to: langchain_community.tools.google_trends.tool.GoogleTrendsQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.graphql.tool.BaseGraphQLTool: {to: langchain_community.tools.BaseGraphQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.human.HumanInputRun: {to: langchain_community.tools.HumanInputRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.human.tool.HumanInputRun: {to: langchain_community.tools.HumanInputRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.ifttt.IFTTTWebhook: {to: langchain_community.tools.IFTTTWebhook, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.interaction.tool.StdInInquireTool: langchain_community.tools.StdInInquireTool
      langchain.tools.jira.tool.JiraAction: {to: langchain_community.tools.JiraAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.json.tool.JsonGetValueTool: {to: langchain_community.tools.JsonGetValueTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.json.tool.JsonListKeysTool: {to: langchain_community.tools.JsonListKeysTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.json.tool.JsonSpec: langchain_community.tools.json.tool.JsonSpec
      langchain.tools.memorize.Memorize: {to: langchain_community.tools.memorize.tool.Memorize, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.memorize.tool.Memorize: {to: langchain_community.tools.memorize.tool.Memorize, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.merriam_webster.tool.MerriamWebsterQueryRun: {to: langchain_community.tools.MerriamWebsterQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.metaphor_search.MetaphorSearchResults: {to: langchain_community.tools.MetaphorSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.metaphor_search.tool.MetaphorSearchResults: {to: langchain_community.tools.MetaphorSearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.multion.MultionCloseSession: {to: langchain_community.tools.multion.close_session.MultionCloseSession, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.multion.MultionCreateSession: {to: langchain_community.tools.multion.create_session.MultionCreateSession, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.multion.MultionUpdateSession: {to: langchain_community.tools.multion.update_session.MultionUpdateSession, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.multion.close_session.MultionCloseSession: {to: langchain_community.tools.multion.close_session.MultionCloseSession, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.multion.create_session.MultionCreateSession: {to: langchain_community.tools.multion.create_session.MultionCreateSession, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.multion.update_session.MultionUpdateSession: {to: langchain_community.tools.multion.update_session.MultionUpdateSession, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.nasa.tool.NasaAction: {to: langchain_community.tools.NasaAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.nuclia.NucliaUnderstandingAPI: langchain_community.tools.nuclia.tool.NucliaUnderstandingAPI
      langchain.tools.office365.O365CreateDraftMessage: {to: langchain_community.tools.O365CreateDraftMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.O365SearchEmails: {to: langchain_community.tools.O365SearchEmails, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.O365SearchEvents: {to: langchain_community.tools.O365SearchEvents, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.O365SendEvent: {to: langchain_community.tools.O365SendEvent, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.O365SendMessage: {to: langchain_community.tools.O365SendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.base.O365BaseTool: {to: langchain_community.tools.office365.base.O365BaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.create_draft_message.CreateDraftMessageSchema: langchain_community.tools.office365.create_draft_message.CreateDraftMessageSchema
      langchain.tools.office365.create_draft_message.O365CreateDraftMessage: {to: langchain_community.tools.O365CreateDraftMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.events_search.O365SearchEvents: {to: langchain_community.tools.O365SearchEvents, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.events_search.SearchEventsInput: langchain_community.tools.office365.events_search.SearchEventsInput
      langchain.tools.office365.messages_search.O365SearchEmails: {to: langchain_community.tools.O365SearchEmails, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.messages_search.SearchEmailsInput: langchain_community.tools.office365.messages_search.SearchEmailsInput
      langchain.tools.office365.send_event.O365SendEvent: {to: langchain_community.tools.O365SendEvent, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.send_event.SendEventSchema: langchain_community.tools.office365.send_event.SendEventSchema
      langchain.tools.office365.send_message.O365SendMessage: {to: langchain_community.tools.O365SendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.office365.send_message.SendMessageSchema: langchain_community.tools.office365.send_message.SendMessageSchema
      langchain.tools.openapi.utils.api_models.APIOperation: langchain_community.tools.APIOperation
      langchain.tools.openapi.utils.openapi_utils.HTTPVerb: langchain_community.utilities.openapi.HTTPVerb
      langchain.tools.openapi.utils.openapi_utils.OpenAPISpec: langchain_community.tools.OpenAPISpec
      langchain.tools.openweathermap.OpenWeatherMapQueryRun: {to: langchain_community.tools.OpenWeatherMapQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.openweathermap.tool.OpenWeatherMapQueryRun: {to: langchain_community.tools.OpenWeatherMapQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.ClickTool: {to: langchain_community.tools.ClickTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.CurrentWebPageTool: {to: langchain_community.tools.CurrentWebPageTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.ExtractHyperlinksTool: {to: langchain_community.tools.ExtractHyperlinksTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.ExtractTextTool: {to: langchain_community.tools.ExtractTextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.GetElementsTool: {to: langchain_community.tools.GetElementsTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.NavigateBackTool: {to: langchain_community.tools.NavigateBackTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.NavigateTool: {to: langchain_community.tools.NavigateTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.base.BaseBrowserTool: {to: langchain_community.tools.playwright.base.BaseBrowserTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.click.ClickTool: {to: langchain_community.tools.ClickTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.click.ClickToolInput: langchain_community.tools.playwright.click.ClickToolInput
      langchain.tools.playwright.current_page.CurrentWebPageTool: {to: langchain_community.tools.CurrentWebPageTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.extract_hyperlinks.ExtractHyperlinksTool: {to: langchain_community.tools.ExtractHyperlinksTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.extract_hyperlinks.ExtractHyperlinksToolInput: langchain_community.tools.playwright.extract_hyperlinks.ExtractHyperlinksToolInput
      langchain.tools.playwright.extract_text.ExtractTextTool: {to: langchain_community.tools.ExtractTextTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.get_elements.GetElementsTool: {to: langchain_community.tools.GetElementsTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.get_elements.GetElementsToolInput: langchain_community.tools.playwright.get_elements.GetElementsToolInput
      langchain.tools.playwright.navigate.NavigateTool: {to: langchain_community.tools.NavigateTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.playwright.navigate.NavigateToolInput: langchain_community.tools.playwright.navigate.NavigateToolInput
      langchain.tools.playwright.navigate_back.NavigateBackTool: {to: langchain_community.tools.NavigateBackTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.plugin.AIPluginTool: {to: langchain_community.tools.AIPluginTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.powerbi.tool.InfoPowerBITool: {to: langchain_community.tools.InfoPowerBITool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.powerbi.tool.ListPowerBITool: {to: langchain_community.tools.ListPowerBITool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.powerbi.tool.QueryPowerBITool: {to: langchain_community.tools.QueryPowerBITool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.pubmed.tool.PubmedQueryRun: {to: langchain_community.tools.PubmedQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.reddit_search.tool.RedditSearchRun: {to: langchain_community.tools.RedditSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.render.render_text_description: langchain_core.tools.render_text_description
      langchain.tools.render.render_text_description_and_args: langchain_core.tools.render_text_description_and_args
      langchain.tools.requests.tool.RequestsDeleteTool: {to: langchain_community.tools.RequestsDeleteTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.requests.tool.RequestsGetTool: {to: langchain_community.tools.RequestsGetTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.requests.tool.RequestsPatchTool: {to: langchain_community.tools.RequestsPatchTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.requests.tool.RequestsPostTool: {to: langchain_community.tools.RequestsPostTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.requests.tool.RequestsPutTool: {to: langchain_community.tools.RequestsPutTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.scenexplain.tool.SceneXplainInput: langchain_community.tools.scenexplain.tool.SceneXplainInput
      langchain.tools.scenexplain.tool.SceneXplainTool: {to: langchain_community.tools.SceneXplainTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.searchapi.SearchAPIResults: {to: langchain_community.tools.SearchAPIResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.searchapi.SearchAPIRun: {to: langchain_community.tools.SearchAPIRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.searchapi.tool.SearchAPIResults: {to: langchain_community.tools.SearchAPIResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.searchapi.tool.SearchAPIRun: {to: langchain_community.tools.SearchAPIRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.searx_search.tool.SearxSearchRun: {to: langchain_community.tools.SearxSearchRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.shell.ShellTool: {to: langchain_community.tools.ShellTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.shell.tool.ShellInput: langchain_community.tools.shell.tool.ShellInput
      langchain.tools.shell.tool.ShellTool: {to: langchain_community.tools.ShellTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.SlackGetChannel: {to: langchain_community.tools.SlackGetChannel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.SlackGetMessage: {to: langchain_community.tools.SlackGetMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.SlackScheduleMessage: {to: langchain_community.tools.SlackScheduleMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.SlackSendMessage: {to: langchain_community.tools.SlackSendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.base.SlackBaseTool: {to: langchain_community.tools.slack.base.SlackBaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.get_channel.SlackGetChannel: {to: langchain_community.tools.SlackGetChannel, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.get_message.SlackGetMessage: {to: langchain_community.tools.SlackGetMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.get_message.SlackGetMessageSchema: langchain_community.tools.slack.get_message.SlackGetMessageSchema
      langchain.tools.slack.schedule_message.ScheduleMessageSchema: langchain_community.tools.slack.schedule_message.ScheduleMessageSchema
      langchain.tools.slack.schedule_message.SlackScheduleMessage: {to: langchain_community.tools.SlackScheduleMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.slack.send_message.SendMessageSchema: langchain_community.tools.slack.send_message.SendMessageSchema
      langchain.tools.slack.send_message.SlackSendMessage: {to: langchain_community.tools.SlackSendMessage, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.sleep.tool.SleepInput: langchain_community.tools.sleep.tool.SleepInput
      langchain.tools.sleep.tool.SleepTool: {to: langchain_community.tools.SleepTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.spark_sql.tool.InfoSparkSQLTool: {to: langchain_community.tools.InfoSparkSQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.spark_sql.tool.ListSparkSQLTool: {to: langchain_community.tools.ListSparkSQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.spark_sql.tool.QueryCheckerTool: {to: langchain_community.tools.QueryCheckerTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.spark_sql.tool.QuerySparkSQLTool: {to: langchain_community.tools.QuerySparkSQLTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.sql_database.tool.InfoSQLDatabaseTool: {to: langchain_community.tools.InfoSQLDatabaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.sql_database.tool.ListSQLDatabaseTool: {to: langchain_community.tools.ListSQLDatabaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.sql_database.tool.QuerySQLCheckerTool: {to: langchain_community.tools.QuerySQLCheckerTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.sql_database.tool.QuerySQLDataBaseTool: {to: langchain_community.tools.QuerySQLDataBaseTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.stackexchange.tool.StackExchangeTool: {to: langchain_community.tools.StackExchangeTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.steam.tool.SteamWebAPIQueryRun: {to: langchain_community.tools.SteamWebAPIQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.steamship_image_generation.SteamshipImageGenerationTool: {to: langchain_community.tools.SteamshipImageGenerationTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.steamship_image_generation.tool.ModelName: langchain_community.tools.steamship_image_generation.tool.ModelName
      langchain.tools.steamship_image_generation.tool.SteamshipImageGenerationTool: {to: langchain_community.tools.SteamshipImageGenerationTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.tavily_search.TavilyAnswer: {to: langchain_community.tools.tavily_search.tool.TavilyAnswer, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.tavily_search.TavilySearchResults: {to: langchain_community.tools.tavily_search.tool.TavilySearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.tavily_search.tool.TavilyAnswer: {to: langchain_community.tools.tavily_search.tool.TavilyAnswer, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.tavily_search.tool.TavilySearchResults: {to: langchain_community.tools.tavily_search.tool.TavilySearchResults, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.vectorstore.tool.VectorStoreQATool: {to: langchain_community.tools.VectorStoreQATool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.vectorstore.tool.VectorStoreQAWithSourcesTool: {to: langchain_community.tools.VectorStoreQAWithSourcesTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.wikipedia.tool.WikipediaQueryRun: {to: langchain_community.tools.WikipediaQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.wolfram_alpha.WolframAlphaQueryRun: {to: langchain_community.tools.WolframAlphaQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.wolfram_alpha.tool.WolframAlphaQueryRun: {to: langchain_community.tools.WolframAlphaQueryRun, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.yahoo_finance_news.YahooFinanceNewsTool: {to: langchain_community.tools.YahooFinanceNewsTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.youtube.search.YouTubeSearchTool: {to: langchain_community.tools.YouTubeSearchTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.zapier.ZapierNLAListActions: {to: langchain_community.tools.ZapierNLAListActions, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.zapier.ZapierNLARunAction: {to: langchain_community.tools.ZapierNLARunAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.zapier.tool.ZapierNLAListActions: {to: langchain_community.tools.ZapierNLAListActions, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.zapier.tool.ZapierNLARunAction: {to: langchain_community.tools.ZapierNLARunAction, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.utilities.GoogleSearchAPIWrapper: langchain_community.utilities.google_search.GoogleSearchAPIWrapper
      langchain.utilities.alpha_vantage.AlphaVantageAPIWrapper: langchain_community.utilities.AlphaVantageAPIWrapper
      langchain.utilities.apify.ApifyWrapper: langchain_community.utilities.ApifyWrapper
      langchain.utilities.arcee.ArceeWrapper: langchain_community.utilities.ArceeWrapper
      langchain.utilities.arxiv.ArxivAPIWrapper: langchain_community.utilities.ArxivAPIWrapper
      langchain.utilities.asyncio.asyncio_timeout: asyncio.timeouts.timeout
      langchain.utilities.awslambda.LambdaWrapper: langchain_community.utilities.LambdaWrapper
      langchain.utilities.bibtex.BibtexparserWrapper: langchain_community.utilities.BibtexparserWrapper
      langchain.utilities.bing_search.BingSearchAPIWrapper: langchain_community.utilities.BingSearchAPIWrapper
      langchain.utilities.brave_search.BraveSearchWrapper: langchain_community.utilities.BraveSearchWrapper
      langchain.utilities.dalle_image_generator.DallEAPIWrapper: langchain_community.utilities.dalle_image_generator.DallEAPIWrapper
      langchain.utilities.dataforseo_api_search.DataForSeoAPIWrapper: langchain_community.utilities.dataforseo_api_search.DataForSeoAPIWrapper
      langchain.utilities.duckduckgo_search.DuckDuckGoSearchAPIWrapper: langchain_community.utilities.DuckDuckGoSearchAPIWrapper
      langchain.utilities.github.GitHubAPIWrapper: langchain_community.utilities.github.GitHubAPIWrapper
      langchain.utilities.gitlab.GitLabAPIWrapper: langchain_community.utilities.gitlab.GitLabAPIWrapper
      langchain.utilities.golden_query.GoldenQueryAPIWrapper: langchain_community.utilities.GoldenQueryAPIWrapper
      langchain.utilities.google_finance.GoogleFinanceAPIWrapper: langchain_community.utilities.GoogleFinanceAPIWrapper
      langchain.utilities.google_jobs.GoogleJobsAPIWrapper: langchain_community.utilities.GoogleJobsAPIWrapper
      langchain.utilities.google_lens.GoogleLensAPIWrapper: langchain_community.utilities.GoogleLensAPIWrapper
      langchain.utilities.google_scholar.GoogleScholarAPIWrapper: langchain_community.utilities.GoogleScholarAPIWrapper
      langchain.utilities.google_search.GoogleSearchAPIWrapper: langchain_community.utilities.google_search.GoogleSearchAPIWrapper
      langchain.utilities.google_serper.GoogleSerperAPIWrapper: langchain_community.utilities.GoogleSerperAPIWrapper
      langchain.utilities.google_trends.GoogleTrendsAPIWrapper: langchain_community.utilities.GoogleTrendsAPIWrapper
      langchain.utilities.graphql.GraphQLAPIWrapper: langchain_community.utilities.GraphQLAPIWrapper
      langchain.utilities.jira.JiraAPIWrapper: langchain_community.utilities.JiraAPIWrapper
      langchain.utilities.max_compute.MaxComputeAPIWrapper: langchain_community.utilities.MaxComputeAPIWrapper
      langchain.utilities.merriam_webster.MerriamWebsterAPIWrapper: langchain_community.utilities.MerriamWebsterAPIWrapper
      langchain.utilities.metaphor_search.MetaphorSearchAPIWrapper: langchain_community.utilities.MetaphorSearchAPIWrapper
      langchain.utilities.nasa.NasaAPIWrapper: langchain_community.utilities.NasaAPIWrapper
      langchain.utilities.openapi.HTTPVerb: langchain_community.utilities.openapi.HTTPVerb
      langchain.utilities.openapi.OpenAPISpec: langchain_community.tools.OpenAPISpec
      langchain.utilities.openweathermap.OpenWeatherMapAPIWrapper: langchain_community.utilities.OpenWeatherMapAPIWrapper
      langchain.utilities.outline.OutlineAPIWrapper: langchain_community.utilities.OutlineAPIWrapper
      langchain.utilities.portkey.Portkey: langchain_community.utilities.Portkey
      langchain.utilities.powerbi.PowerBIDataset: langchain_community.utilities.PowerBIDataset
      langchain.utilities.pubmed.PubMedAPIWrapper: langchain_community.utilities.PubMedAPIWrapper
      langchain.utilities.reddit_search.RedditSearchAPIWrapper: langchain_community.utilities.reddit_search.RedditSearchAPIWrapper
      langchain.utilities.scenexplain.SceneXplainAPIWrapper: langchain_community.utilities.SceneXplainAPIWrapper
      langchain.utilities.searchapi.SearchApiAPIWrapper: langchain_community.utilities.SearchApiAPIWrapper
      langchain.utilities.searx_search.SearxResults: langchain_community.utilities.searx_search.SearxResults
      langchain.utilities.searx_search.SearxSearchWrapper: langchain_community.utilities.SearxSearchWrapper
      langchain.utilities.serpapi.HiddenPrints: langchain_community.utilities.serpapi.HiddenPrints
      langchain.utilities.serpapi.SerpAPIWrapper: langchain_community.utilities.SerpAPIWrapper
      langchain.utilities.spark_sql.SparkSQL: langchain_community.utilities.SparkSQL
      langchain.utilities.sql_database.SQLDatabase: langchain_community.utilities.SQLDatabase
      langchain.utilities.sql_database.truncate_word: langchain_community.utilities.sql_database.truncate_word
      langchain.utilities.stackexchange.StackExchangeAPIWrapper: langchain_community.utilities.StackExchangeAPIWrapper
      langchain.utilities.steam.SteamWebAPIWrapper: langchain_community.utilities.SteamWebAPIWrapper
      langchain.utilities.tavily_search.TavilySearchAPIWrapper: langchain_community.utilities.tavily_search.TavilySearchAPIWrapper
      langchain.utilities.tensorflow_datasets.TensorflowDatasets: langchain_community.utilities.TensorflowDatasets
      langchain.utilities.twilio.TwilioAPIWrapper: langchain_community.utilities.TwilioAPIWrapper
      langchain.utilities.wikipedia.WikipediaAPIWrapper: langchain_community.utilities.WikipediaAPIWrapper
      langchain.utilities.wolfram_alpha.WolframAlphaAPIWrapper: langchain_community.utilities.WolframAlphaAPIWrapper
      langchain.utilities.zapier.ZapierNLAWrapper: langchain_community.utilities.ZapierNLAWrapper
      langchain.utils.StrictFormatter: langchain_core.utils.formatting.StrictFormatter
      langchain.utils.check_package_version: langchain_core.utils.utils.check_package_version
      langchain.utils.comma_list: langchain_core.utils.comma_list
      langchain.utils.convert_to_secret_str: langchain_core.utils.utils.convert_to_secret_str
      langchain.utils.cosine_similarity: langchain_community.utils.math.cosine_similarity
      langchain.utils.cosine_similarity_top_k: langchain_community.utils.math.cosine_similarity_top_k
      langchain.utils.formatter: langchain_core.utils.formatting.formatter
      langchain.utils.get_bolded_text: langchain_core.utils.input.get_bolded_text
      langchain.utils.get_color_mapping: langchain_core.utils.input.get_color_mapping
      langchain.utils.get_colored_text: langchain_core.utils.input.get_colored_text
      langchain.utils.get_from_dict_or_env: langchain_core.utils.get_from_dict_or_env
      langchain.utils.get_from_env: langchain_core.utils.get_from_env
      langchain.utils.get_pydantic_field_names: langchain_core.utils.utils.get_pydantic_field_names
      langchain.utils.guard_import: langchain_core.utils.utils.guard_import
      langchain.utils.mock_now: langchain_core.utils.utils.mock_now
      langchain.utils.print_text: langchain_core.utils.input.print_text
      langchain.utils.raise_for_status_with_text: langchain_core.utils.utils.raise_for_status_with_text
      langchain.utils.stringify_dict: langchain_core.utils.stringify_dict
      langchain.utils.stringify_value: langchain_core.utils.stringify_value
      langchain.utils.xor_args: langchain_core.utils.utils.xor_args
      langchain.utils.openai.is_openai_v1: langchain_community.utils.openai.is_openai_v1
      langchain.utils.openai_functions.FunctionDescription: langchain_core.utils.function_calling.FunctionDescription
      langchain.utils.openai_functions.ToolDescription: langchain_core.utils.function_calling.ToolDescription
      langchain.vectorstores.Milvus: langchain_community.vectorstores.milvus.Milvus
      langchain.vectorstores.VectorStore: langchain_core.vectorstores.VectorStore
      langchain.vectorstores.analyticdb.AnalyticDB: langchain_community.vectorstores.AnalyticDB
      langchain.vectorstores.annoy.Annoy: langchain_community.vectorstores.Annoy
      langchain.vectorstores.astradb.AstraDB: langchain_community.vectorstores.AstraDB
      langchain.vectorstores.atlas.AtlasDB: langchain_community.vectorstores.AtlasDB
      langchain.vectorstores.awadb.AwaDB: langchain_community.vectorstores.AwaDB
      langchain.vectorstores.azure_cosmos_db.AzureCosmosDBVectorSearch: langchain_community.vectorstores.AzureCosmosDBVectorSearch
      langchain.vectorstores.azure_cosmos_db.CosmosDBSimilarityType: langchain_community.vectorstores.azure_cosmos_db.CosmosDBSimilarityType
      langchain.vectorstores.azuresearch.AzureSearch: langchain_community.vectorstores.AzureSearch
      langchain.vectorstores.azuresearch.AzureSearchVectorStoreRetriever: langchain_community.vectorstores.azuresearch.AzureSearchVectorStoreRetriever
      langchain.vectorstores.bageldb.Bagel: langchain_community.vectorstores.Bagel
      langchain.vectorstores.baiducloud_vector_search.BESVectorStore: langchain_community.vectorstores.BESVectorStore
      langchain.vectorstores.cassandra.Cassandra: langchain_community.vectorstores.Cassandra
      langchain.vectorstores.chroma.Chroma: langchain_community.vectorstores.Chroma
      langchain.vectorstores.clarifai.Clarifai: langchain_community.vectorstores.Clarifai
      langchain.vectorstores.dashvector.DashVector: langchain_community.vectorstores.DashVector
      langchain.vectorstores.dingo.Dingo: langchain_community.vectorstores.Dingo
      langchain.vectorstores.docarray.DocArrayHnswSearch: langchain_community.vectorstores.DocArrayHnswSearch
      langchain.vectorstores.docarray.DocArrayInMemorySearch: langchain_community.vectorstores.DocArrayInMemorySearch
      langchain.vectorstores.docarray.base.DocArrayIndex: langchain_community.vectorstores.docarray.base.DocArrayIndex
      langchain.vectorstores.docarray.hnsw.DocArrayHnswSearch: langchain_community.vectorstores.DocArrayHnswSearch
      langchain.vectorstores.docarray.in_memory.DocArrayInMemorySearch: langchain_community.vectorstores.DocArrayInMemorySearch
      langchain.vectorstores.elasticsearch.ElasticsearchStore: langchain_community.vectorstores.ElasticsearchStore
      langchain.vectorstores.epsilla.Epsilla: langchain_community.vectorstores.Epsilla
      langchain.vectorstores.faiss.FAISS: langchain_community.vectorstores.FAISS
      langchain.vectorstores.hippo.Hippo: langchain_community.vectorstores.hippo.Hippo
      langchain.vectorstores.hologres.Hologres: langchain_community.vectorstores.Hologres
      langchain.vectorstores.lancedb.LanceDB: langchain_community.vectorstores.LanceDB
      langchain.vectorstores.llm_rails.LLMRails: langchain_community.vectorstores.LLMRails
      langchain.vectorstores.llm_rails.LLMRailsRetriever: langchain_community.vectorstores.llm_rails.LLMRailsRetriever
      langchain.vectorstores.marqo.Marqo: langchain_community.vectorstores.Marqo
      langchain.vectorstores.meilisearch.Meilisearch: langchain_community.vectorstores.Meilisearch
      langchain.vectorstores.milvus.Milvus: langchain_community.vectorstores.milvus.Milvus
      langchain.vectorstores.momento_vector_index.MomentoVectorIndex: langchain_community.vectorstores.MomentoVectorIndex
      langchain.vectorstores.myscale.MyScale: langchain_community.vectorstores.MyScale
      langchain.vectorstores.myscale.MyScaleSettings: langchain_community.vectorstores.MyScaleSettings
      langchain.vectorstores.myscale.MyScaleWithoutJSON: langchain_community.vectorstores.myscale.MyScaleWithoutJSON
      langchain.vectorstores.nucliadb.NucliaDB: langchain_community.vectorstores.nucliadb.NucliaDB
      langchain.vectorstores.opensearch_vector_search.OpenSearchVectorSearch: langchain_community.vectorstores.OpenSearchVectorSearch
      langchain.vectorstores.pgembedding.PGEmbedding: langchain_community.vectorstores.PGEmbedding
      langchain.vectorstores.pgvecto_rs.PGVecto_rs: langchain_community.vectorstores.pgvecto_rs.PGVecto_rs
      langchain.vectorstores.pgvector.DistanceStrategy: langchain_community.vectorstores.pgvector.DistanceStrategy
      langchain.vectorstores.pgvector.PGVector: langchain_community.vectorstores.PGVector
      langchain.vectorstores.redis.Redis: langchain_community.vectorstores.Redis
      langchain.vectorstores.redis.RedisFilter: langchain_community.vectorstores.redis.filters.RedisFilter
      langchain.vectorstores.redis.RedisNum: langchain_community.vectorstores.redis.filters.RedisNum
      langchain.vectorstores.redis.RedisTag: langchain_community.vectorstores.redis.filters.RedisTag
      langchain.vectorstores.redis.RedisText: langchain_community.vectorstores.redis.filters.RedisText
      langchain.vectorstores.redis.RedisVectorStoreRetriever: langchain_community.vectorstores.redis.base.RedisVectorStoreRetriever
      langchain.vectorstores.redis.base.Redis: langchain_community.vectorstores.Redis
      langchain.vectorstores.redis.base.RedisVectorStoreRetriever: langchain_community.vectorstores.redis.base.RedisVectorStoreRetriever
      langchain.vectorstores.redis.base.check_index_exists: langchain_community.vectorstores.redis.base.check_index_exists
      langchain.vectorstores.rocksetdb.Rockset: langchain_community.vectorstores.Rockset
      langchain.vectorstores.scann.ScaNN: langchain_community.vectorstores.ScaNN
      langchain.vectorstores.semadb.SemaDB: langchain_community.vectorstores.SemaDB
      langchain.vectorstores.singlestoredb.SingleStoreDB: langchain_community.vectorstores.SingleStoreDB
      langchain.vectorstores.sklearn.SKLearnVectorStore: langchain_community.vectorstores.SKLearnVectorStore
      langchain.vectorstores.sqlitevss.SQLiteVSS: langchain_community.vectorstores.SQLiteVSS
      langchain.vectorstores.starrocks.StarRocks: langchain_community.vectorstores.StarRocks
      langchain.vectorstores.starrocks.StarRocksSettings: langchain_community.vectorstores.starrocks.StarRocksSettings
      langchain.vectorstores.supabase.SupabaseVectorStore: langchain_community.vectorstores.SupabaseVectorStore
      langchain.vectorstores.tair.Tair: langchain_community.vectorstores.Tair
      langchain.vectorstores.tencentvectordb.ConnectionParams: langchain_community.vectorstores.tencentvectordb.ConnectionParams
      langchain.vectorstores.tencentvectordb.IndexParams: langchain_community.vectorstores.tencentvectordb.IndexParams
      langchain.vectorstores.tencentvectordb.TencentVectorDB: langchain_community.vectorstores.TencentVectorDB
      langchain.vectorstores.tiledb.TileDB: langchain_community.vectorstores.TileDB
      langchain.vectorstores.timescalevector.TimescaleVector: langchain_community.vectorstores.TimescaleVector
      langchain.vectorstores.typesense.Typesense: langchain_community.vectorstores.Typesense
      langchain.vectorstores.usearch.USearch: langchain_community.vectorstores.USearch
      langchain.vectorstores.vald.Vald: langchain_community.vectorstores.Vald
      langchain.vectorstores.vearch.Vearch: langchain_community.vectorstores.Vearch
      langchain.vectorstores.vectara.Vectara: langchain_community.vectorstores.Vectara
      langchain.vectorstores.vectara.VectaraRetriever: langchain_community.vectorstores.vectara.VectaraRetriever
      langchain.vectorstores.vespa.VespaStore: langchain_community.vectorstores.VespaStore
      langchain.vectorstores.xata.XataVectorStore: langchain_community.vectorstores.xata.XataVectorStore
      langchain.vectorstores.yellowbrick.Yellowbrick: langchain_community.vectorstores.Yellowbrick
      langchain.vectorstores.zep.CollectionConfig: langchain_community.vectorstores.zep.CollectionConfig
      langchain.vectorstores.zep.ZepVectorStore: langchain_community.vectorstores.ZepVectorStore
      langchain.vectorstores.zilliz.Zilliz: langchain_community.vectorstores.Zilliz
      langchain_community.cache.AstraSetupMode: langchain_community.utilities.astradb.SetupMode
      langchain_community.chat_models.ChatOpenAI: {to: langchain_community.chat_models.openai.ChatOpenAI, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.utilities.GoogleSearchAPIWrapper: langchain_community.utilities.google_search.GoogleSearchAPIWrapper
      langchain_community.vectorstores.Milvus: langchain_community.vectorstores.milvus.Milvus
      langchain_community.vectorstores.hanavector.default_distance_strategy: {read: '${langchain_community.vectorstores.utils.DistanceStrategy}.COSINE'}
      langchain_community.vectorstores.neo4j_vector.DEFAULT_DISTANCE_STRATEGY: {read: '${langchain_community.vectorstores.utils.DistanceStrategy}.COSINE'}
      langchain_core.pydantic_v1.BaseSettings: pydantic.v1.BaseSettings
      langchain_core.tracers.schemas.BaseModelV1: pydantic.v1.BaseModel
      langchain_core.tracers.schemas.FieldV1: pydantic.v1.Field
      langchain_core.tracers.schemas.RunTypeEnumDep: langsmith.schemas.RunTypeEnum
  - name: siblings
    summary: Names move to the distribution that took them over.
    source: It has the same definition at the same path, beside langchain 1.7.1.
    symbols:
      langchain.ConversationChain: langchain_classic.chains.ConversationChain
      langchain.LLMChain: langchain_classic.chains.LLMChain
      langchain.LLMCheckerChain: langchain_classic.chains.LLMCheckerChain
      langchain.LLMMathChain: langchain_classic.chains.LLMMathChain
      langchain.MRKLChain: langchain_classic.agents.MRKLChain
      langchain.QAWithSourcesChain: langchain_classic.chains.QAWithSourcesChain
      langchain.ReActChain: langchain_classic.agents.ReActChain
      langchain.SelfAskWithSearchChain: langchain_classic.agents.SelfAskWithSearchChain
      langchain.VectorDBQA: langchain_classic.chains.VectorDBQA
      langchain.VectorDBQAWithSourcesChain: langchain_classic.chains.VectorDBQAWithSourcesChain
      langchain.adapters.openai.MODULE_LOOKUP: langchain_classic.adapters.openai.MODULE_LOOKUP
      langchain.agents.Agent: langchain_classic.agents.Agent
      langchain.agents.AgentExecutor: langchain_classic.agents.AgentExecutor
      langchain.agents.AgentExecutorIterator: langchain_classic.agents.AgentExecutorIterator
      langchain.agents.AgentOutputParser: langchain_classic.agents.AgentOutputParser
      langchain.agents.AgentType: langchain_classic.agents.AgentType
      langchain.agents.BaseMultiActionAgent: langchain_classic.agents.BaseMultiActionAgent
      langchain.agents.BaseSingleActionAgent: langchain_classic.agents.BaseSingleActionAgent
      langchain.agents.ConversationalAgent: langchain_classic.agents.ConversationalAgent
      langchain.agents.ConversationalChatAgent: langchain_classic.agents.ConversationalChatAgent
      langchain.agents.DEPRECATED_CODE: langchain_classic.agents.DEPRECATED_CODE
      langchain.agents.DEPRECATED_LOOKUP: langchain_classic.agents.DEPRECATED_LOOKUP
      langchain.agents.LLMSingleActionAgent: langchain_classic.agents.LLMSingleActionAgent
      langchain.agents.MRKLChain: langchain_classic.agents.MRKLChain
      langchain.agents.OpenAIFunctionsAgent: langchain_classic.agents.OpenAIFunctionsAgent
      langchain.agents.OpenAIMultiFunctionsAgent: langchain_classic.agents.OpenAIMultiFunctionsAgent
      langchain.agents.ReActChain: langchain_classic.agents.ReActChain
      langchain.agents.ReActTextWorldAgent: langchain_classic.agents.ReActTextWorldAgent
      langchain.agents.SelfAskWithSearchChain: langchain_classic.agents.SelfAskWithSearchChain
      langchain.agents.StructuredChatAgent: langchain_classic.agents.StructuredChatAgent
      langchain.agents.XMLAgent: langchain_classic.agents.XMLAgent
      langchain.agents.ZeroShotAgent: langchain_classic.agents.ZeroShotAgent
      langchain.agents.as_import_path: langchain_classic.agents.as_import_path
      langchain.agents.create_importer: langchain_classic.agents.create_importer
      langchain.agents.create_json_chat_agent: langchain_classic.agents.create_json_chat_agent
      langchain.agents.create_openai_functions_agent: langchain_classic.agents.create_openai_functions_agent
      langchain.agents.create_openai_tools_agent: langchain_classic.agents.create_openai_tools_agent
      langchain.agents.create_react_agent: langchain_classic.agents.create_react_agent
      langchain.agents.create_self_ask_with_search_agent: langchain_classic.agents.create_self_ask_with_search_agent
      langchain.agents.create_structured_chat_agent: langchain_classic.agents.create_structured_chat_agent
      langchain.agents.create_tool_calling_agent: langchain_classic.agents.create_tool_calling_agent
      langchain.agents.create_vectorstore_agent: langchain_classic.agents.create_vectorstore_agent
      langchain.agents.create_vectorstore_router_agent: langchain_classic.agents.create_vectorstore_router_agent
      langchain.agents.create_xml_agent: langchain_classic.agents.create_xml_agent
      langchain.agents.initialize_agent: langchain_classic.agents.initialize_agent
      langchain.agents.load_agent: langchain_classic.agents.load_agent
      langchain.agents.agent.ExceptionTool: {to: langchain_classic.agents.agent.ExceptionTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.agents.agent_toolkits.DEPRECATED_AGENTS: langchain_classic.agents.agent_toolkits.DEPRECATED_AGENTS
      langchain.agents.agent_toolkits.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.VectorStoreInfo: langchain_classic.agents.agent_toolkits.VectorStoreInfo
      langchain.agents.agent_toolkits.VectorStoreRouterToolkit: langchain_classic.agents.agent_toolkits.VectorStoreRouterToolkit
      langchain.agents.agent_toolkits.VectorStoreToolkit: langchain_classic.agents.agent_toolkits.VectorStoreToolkit
      langchain.agents.agent_toolkits.as_import_path: langchain_classic.agents.agent_toolkits.as_import_path
      langchain.agents.agent_toolkits.create_conversational_retrieval_agent: langchain_classic.agents.agent_toolkits.create_conversational_retrieval_agent
      langchain.agents.agent_toolkits.create_importer: langchain_classic.agents.agent_toolkits.create_importer
      langchain.agents.agent_toolkits.create_vectorstore_agent: langchain_classic.agents.agent_toolkits.create_vectorstore_agent
      langchain.agents.agent_toolkits.create_vectorstore_router_agent: langchain_classic.agents.agent_toolkits.create_vectorstore_router_agent
      langchain.agents.agent_toolkits.ainetwork.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.ainetwork.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.amadeus.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.amadeus.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.azure_cognitive_services.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.azure_cognitive_services.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.clickup.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.clickup.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.file_management.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.file_management.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.github.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.github.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.gitlab.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.gitlab.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.gmail.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.gmail.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.jira.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.jira.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.json.base.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.json.base.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.json.prompt.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.json.prompt.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.json.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.json.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.multion.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.multion.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.nasa.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.nasa.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.nla.tool.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.nla.tool.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.nla.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.nla.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.office365.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.office365.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.openapi.base.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.openapi.base.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.openapi.planner.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.openapi.planner.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.openapi.planner_prompt.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.openapi.planner_prompt.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.openapi.prompt.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.openapi.prompt.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.openapi.spec.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.openapi.spec.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.openapi.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.openapi.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.playwright.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.playwright.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.powerbi.base.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.powerbi.base.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.powerbi.chat_base.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.powerbi.chat_base.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.powerbi.prompt.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.powerbi.prompt.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.powerbi.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.powerbi.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.slack.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.slack.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.spark_sql.base.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.spark_sql.base.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.spark_sql.prompt.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.spark_sql.prompt.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.spark_sql.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.spark_sql.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.sql.base.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.sql.base.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.sql.prompt.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.sql.prompt.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.sql.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.sql.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.steam.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.steam.toolkit.DEPRECATED_LOOKUP
      langchain.agents.agent_toolkits.zapier.toolkit.DEPRECATED_LOOKUP: langchain_classic.agents.agent_toolkits.zapier.toolkit.DEPRECATED_LOOKUP
      langchain.agents.self_ask_with_search.prompt.PROMPT: langchain_classic.agents.self_ask_with_search.prompt.PROMPT
      langchain.agents.tools.InvalidTool: {to: langchain_classic.agents.tools.InvalidTool, keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.cache.DEPRECATED_LOOKUP: langchain_classic.cache.DEPRECATED_LOOKUP
      langchain.callbacks.AsyncIteratorCallbackHandler: langchain_classic.callbacks.AsyncIteratorCallbackHandler
      langchain.callbacks.DEPRECATED_LOOKUP: langchain_classic.callbacks.DEPRECATED_LOOKUP
      langchain.callbacks.FinalStreamingStdOutCallbackHandler: langchain_classic.callbacks.FinalStreamingStdOutCallbackHandler
      langchain.callbacks.create_importer: langchain_classic.callbacks.create_importer
      langchain.callbacks.aim_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.aim_callback.DEPRECATED_LOOKUP
      langchain.callbacks.argilla_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.argilla_callback.DEPRECATED_LOOKUP
      langchain.callbacks.arize_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.arize_callback.DEPRECATED_LOOKUP
      langchain.callbacks.arthur_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.arthur_callback.DEPRECATED_LOOKUP
      langchain.callbacks.clearml_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.clearml_callback.DEPRECATED_LOOKUP
      langchain.callbacks.comet_ml_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.comet_ml_callback.DEPRECATED_LOOKUP
      langchain.callbacks.confident_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.confident_callback.DEPRECATED_LOOKUP
      langchain.callbacks.context_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.context_callback.DEPRECATED_LOOKUP
      langchain.callbacks.flyte_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.flyte_callback.DEPRECATED_LOOKUP
      langchain.callbacks.human.DEPRECATED_LOOKUP: langchain_classic.callbacks.human.DEPRECATED_LOOKUP
      langchain.callbacks.infino_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.infino_callback.DEPRECATED_LOOKUP
      langchain.callbacks.labelstudio_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.labelstudio_callback.DEPRECATED_LOOKUP
      langchain.callbacks.llmonitor_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.llmonitor_callback.DEPRECATED_LOOKUP
      langchain.callbacks.manager.DEPRECATED_LOOKUP: langchain_classic.callbacks.manager.DEPRECATED_LOOKUP
      langchain.callbacks.mlflow_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.mlflow_callback.DEPRECATED_LOOKUP
      langchain.callbacks.openai_info.DEPRECATED_LOOKUP: langchain_classic.callbacks.openai_info.DEPRECATED_LOOKUP
      langchain.callbacks.promptlayer_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.promptlayer_callback.DEPRECATED_LOOKUP
      langchain.callbacks.sagemaker_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.sagemaker_callback.DEPRECATED_LOOKUP
      langchain.callbacks.streamlit.StreamlitCallbackHandler: langchain_classic.callbacks.streamlit.StreamlitCallbackHandler
      langchain.callbacks.streamlit.mutable_expander.DEPRECATED_LOOKUP: langchain_classic.callbacks.streamlit.mutable_expander.DEPRECATED_LOOKUP
      langchain.callbacks.streamlit.streamlit_callback_handler.DEPRECATED_LOOKUP: langchain_classic.callbacks.streamlit.streamlit_callback_handler.DEPRECATED_LOOKUP
      langchain.callbacks.tracers.DEPRECATED_LOOKUP: langchain_classic.callbacks.tracers.DEPRECATED_LOOKUP
      langchain.callbacks.tracers.LoggingCallbackHandler: langchain_classic.callbacks.tracers.LoggingCallbackHandler
      langchain.callbacks.tracers.create_importer: langchain_classic.callbacks.tracers.create_importer
      langchain.callbacks.tracers.comet.DEPRECATED_LOOKUP: langchain_classic.callbacks.tracers.comet.DEPRECATED_LOOKUP
      langchain.callbacks.tracers.wandb.DEPRECATED_LOOKUP: langchain_classic.callbacks.tracers.wandb.DEPRECATED_LOOKUP
      langchain.callbacks.trubrics_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.trubrics_callback.DEPRECATED_LOOKUP
      langchain.callbacks.utils.DEPRECATED_LOOKUP: langchain_classic.callbacks.utils.DEPRECATED_LOOKUP
      langchain.callbacks.wandb_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.wandb_callback.DEPRECATED_LOOKUP
      langchain.callbacks.whylabs_callback.DEPRECATED_LOOKUP: langchain_classic.callbacks.whylabs_callback.DEPRECATED_LOOKUP
      langchain.chains.api.openapi.chain.DEPRECATED_LOOKUP: langchain_classic.chains.api.openapi.chain.DEPRECATED_LOOKUP
      langchain.chains.api.openapi.prompts.DEPRECATED_LOOKUP: langchain_classic.chains.api.openapi.prompts.DEPRECATED_LOOKUP
      langchain.chains.api.openapi.requests_chain.DEPRECATED_LOOKUP: langchain_classic.chains.api.openapi.requests_chain.DEPRECATED_LOOKUP
      langchain.chains.api.openapi.response_chain.DEPRECATED_LOOKUP: langchain_classic.chains.api.openapi.response_chain.DEPRECATED_LOOKUP
      langchain.chains.ernie_functions.DEPRECATED_LOOKUP: langchain_classic.chains.ernie_functions.DEPRECATED_LOOKUP
      langchain.chains.ernie_functions.create_importer: langchain_classic.chains.ernie_functions.create_importer
      langchain.chains.ernie_functions.base.DEPRECATED_LOOKUP: langchain_classic.chains.ernie_functions.base.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.arangodb.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.arangodb.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.base.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.base.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.cypher.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.cypher.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.cypher_utils.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.cypher_utils.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.falkordb.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.falkordb.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.gremlin.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.gremlin.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.hugegraph.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.hugegraph.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.kuzu.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.kuzu.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.nebulagraph.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.nebulagraph.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.neptune_cypher.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.neptune_cypher.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.neptune_sparql.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.neptune_sparql.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.ontotext_graphdb.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.ontotext_graphdb.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.prompts.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.prompts.DEPRECATED_LOOKUP
      langchain.chains.graph_qa.sparql.DEPRECATED_LOOKUP: langchain_classic.chains.graph_qa.sparql.DEPRECATED_LOOKUP
      langchain.chains.llm_math.prompt.PROMPT: langchain_classic.chains.llm_math.prompt.PROMPT
      langchain.chains.llm_requests.DEPRECATED_LOOKUP: langchain_classic.chains.llm_requests.DEPRECATED_LOOKUP
      langchain.chains.natbot.prompt.PROMPT: langchain_classic.chains.natbot.prompt.PROMPT
      langchain.chat_loaders.facebook_messenger.import_lookup: langchain_classic.chat_loaders.facebook_messenger.import_lookup
      langchain.chat_loaders.facebook_messenger.module_lookup: langchain_classic.chat_loaders.facebook_messenger.module_lookup
      langchain.chat_loaders.gmail.DEPRECATED_LOOKUP: langchain_classic.chat_loaders.gmail.DEPRECATED_LOOKUP
      langchain.chat_loaders.imessage.DEPRECATED_LOOKUP: langchain_classic.chat_loaders.imessage.DEPRECATED_LOOKUP
      langchain.chat_loaders.langsmith.DEPRECATED_LOOKUP: langchain_classic.chat_loaders.langsmith.DEPRECATED_LOOKUP
      langchain.chat_loaders.slack.DEPRECATED_LOOKUP: langchain_classic.chat_loaders.slack.DEPRECATED_LOOKUP
      langchain.chat_loaders.telegram.DEPRECATED_LOOKUP: langchain_classic.chat_loaders.telegram.DEPRECATED_LOOKUP
      langchain.chat_loaders.utils.DEPRECATED_LOOKUP: langchain_classic.chat_loaders.utils.DEPRECATED_LOOKUP
      langchain.chat_loaders.whatsapp.DEPRECATED_LOOKUP: langchain_classic.chat_loaders.whatsapp.DEPRECATED_LOOKUP
      langchain.chat_models.LangChainDeprecationWarning: langchain_classic.chat_models.LangChainDeprecationWarning
      langchain.chat_models.is_interactive_env: langchain_classic.chat_models.is_interactive_env
      langchain.chat_models.anthropic.DEPRECATED_LOOKUP: langchain_classic.chat_models.anthropic.DEPRECATED_LOOKUP
      langchain.chat_models.anyscale.DEPRECATED_LOOKUP: langchain_classic.chat_models.anyscale.DEPRECATED_LOOKUP
      langchain.chat_models.azure_openai.DEPRECATED_LOOKUP: langchain_classic.chat_models.azure_openai.DEPRECATED_LOOKUP
      langchain.chat_models.azureml_endpoint.DEPRECATED_LOOKUP: langchain_classic.chat_models.azureml_endpoint.DEPRECATED_LOOKUP
      langchain.chat_models.baichuan.DEPRECATED_LOOKUP: langchain_classic.chat_models.baichuan.DEPRECATED_LOOKUP
      langchain.chat_models.baidu_qianfan_endpoint.DEPRECATED_LOOKUP: langchain_classic.chat_models.baidu_qianfan_endpoint.DEPRECATED_LOOKUP
      langchain.chat_models.bedrock.DEPRECATED_LOOKUP: langchain_classic.chat_models.bedrock.DEPRECATED_LOOKUP
      langchain.chat_models.cohere.DEPRECATED_LOOKUP: langchain_classic.chat_models.cohere.DEPRECATED_LOOKUP
      langchain.chat_models.databricks.DEPRECATED_LOOKUP: langchain_classic.chat_models.databricks.DEPRECATED_LOOKUP
      langchain.chat_models.ernie.DEPRECATED_LOOKUP: langchain_classic.chat_models.ernie.DEPRECATED_LOOKUP
      langchain.chat_models.everlyai.DEPRECATED_LOOKUP: langchain_classic.chat_models.everlyai.DEPRECATED_LOOKUP
      langchain.chat_models.fake.DEPRECATED_LOOKUP: langchain_classic.chat_models.fake.DEPRECATED_LOOKUP
      langchain.chat_models.fireworks.DEPRECATED_LOOKUP: langchain_classic.chat_models.fireworks.DEPRECATED_LOOKUP
      langchain.chat_models.gigachat.DEPRECATED_LOOKUP: langchain_classic.chat_models.gigachat.DEPRECATED_LOOKUP
      langchain.chat_models.google_palm.DEPRECATED_LOOKUP: langchain_classic.chat_models.google_palm.DEPRECATED_LOOKUP
      langchain.chat_models.human.DEPRECATED_LOOKUP: langchain_classic.chat_models.human.DEPRECATED_LOOKUP
      langchain.chat_models.hunyuan.DEPRECATED_LOOKUP: langchain_classic.chat_models.hunyuan.DEPRECATED_LOOKUP
      langchain.chat_models.javelin_ai_gateway.DEPRECATED_LOOKUP: langchain_classic.chat_models.javelin_ai_gateway.DEPRECATED_LOOKUP
      langchain.chat_models.jinachat.DEPRECATED_LOOKUP: langchain_classic.chat_models.jinachat.DEPRECATED_LOOKUP
      langchain.chat_models.konko.DEPRECATED_LOOKUP: langchain_classic.chat_models.konko.DEPRECATED_LOOKUP
      langchain.chat_models.litellm.DEPRECATED_LOOKUP: langchain_classic.chat_models.litellm.DEPRECATED_LOOKUP
      langchain.chat_models.meta.DEPRECATED_LOOKUP: langchain_classic.chat_models.meta.DEPRECATED_LOOKUP
      langchain.chat_models.minimax.DEPRECATED_LOOKUP: langchain_classic.chat_models.minimax.DEPRECATED_LOOKUP
      langchain.chat_models.mlflow.DEPRECATED_LOOKUP: langchain_classic.chat_models.mlflow.DEPRECATED_LOOKUP
      langchain.chat_models.mlflow_ai_gateway.DEPRECATED_LOOKUP: langchain_classic.chat_models.mlflow_ai_gateway.DEPRECATED_LOOKUP
      langchain.chat_models.ollama.DEPRECATED_LOOKUP: langchain_classic.chat_models.ollama.DEPRECATED_LOOKUP
      langchain.chat_models.openai.DEPRECATED_LOOKUP: langchain_classic.chat_models.openai.DEPRECATED_LOOKUP
      langchain.chat_models.pai_eas_endpoint.DEPRECATED_LOOKUP: langchain_classic.chat_models.pai_eas_endpoint.DEPRECATED_LOOKUP
      langchain.chat_models.promptlayer_openai.DEPRECATED_LOOKUP: langchain_classic.chat_models.promptlayer_openai.DEPRECATED_LOOKUP
      langchain.chat_models.tongyi.DEPRECATED_LOOKUP: langchain_classic.chat_models.tongyi.DEPRECATED_LOOKUP
      langchain.chat_models.vertexai.DEPRECATED_LOOKUP: langchain_classic.chat_models.vertexai.DEPRECATED_LOOKUP
      langchain.chat_models.volcengine_maas.DEPRECATED_LOOKUP: langchain_classic.chat_models.volcengine_maas.DEPRECATED_LOOKUP
      langchain.chat_models.yandex.DEPRECATED_LOOKUP: langchain_classic.chat_models.yandex.DEPRECATED_LOOKUP
      langchain.docstore.DEPRECATED_LOOKUP: langchain_classic.docstore.DEPRECATED_LOOKUP
      langchain.docstore.create_importer: langchain_classic.docstore.create_importer
      langchain.docstore.arbitrary_fn.DEPRECATED_LOOKUP: langchain_classic.docstore.arbitrary_fn.DEPRECATED_LOOKUP
      langchain.docstore.base.DEPRECATED_LOOKUP: langchain_classic.docstore.base.DEPRECATED_LOOKUP
      langchain.docstore.in_memory.DEPRECATED_LOOKUP: langchain_classic.docstore.in_memory.DEPRECATED_LOOKUP
      langchain.docstore.wikipedia.DEPRECATED_LOOKUP: langchain_classic.docstore.wikipedia.DEPRECATED_LOOKUP
      langchain.document_loaders.DEPRECATED_LOOKUP: langchain_classic.document_loaders.DEPRECATED_LOOKUP
      langchain.document_loaders.create_importer: langchain_classic.document_loaders.create_importer
      langchain.document_loaders.acreom.DEPRECATED_LOOKUP: langchain_classic.document_loaders.acreom.DEPRECATED_LOOKUP
      langchain.document_loaders.airbyte.DEPRECATED_LOOKUP: langchain_classic.document_loaders.airbyte.DEPRECATED_LOOKUP
      langchain.document_loaders.airbyte_json.DEPRECATED_LOOKUP: langchain_classic.document_loaders.airbyte_json.DEPRECATED_LOOKUP
      langchain.document_loaders.airtable.DEPRECATED_LOOKUP: langchain_classic.document_loaders.airtable.DEPRECATED_LOOKUP
      langchain.document_loaders.apify_dataset.DEPRECATED_LOOKUP: langchain_classic.document_loaders.apify_dataset.DEPRECATED_LOOKUP
      langchain.document_loaders.arcgis_loader.DEPRECATED_LOOKUP: langchain_classic.document_loaders.arcgis_loader.DEPRECATED_LOOKUP
      langchain.document_loaders.arxiv.DEPRECATED_LOOKUP: langchain_classic.document_loaders.arxiv.DEPRECATED_LOOKUP
      langchain.document_loaders.assemblyai.DEPRECATED_LOOKUP: langchain_classic.document_loaders.assemblyai.DEPRECATED_LOOKUP
      langchain.document_loaders.async_html.DEPRECATED_LOOKUP: langchain_classic.document_loaders.async_html.DEPRECATED_LOOKUP
      langchain.document_loaders.azlyrics.DEPRECATED_LOOKUP: langchain_classic.document_loaders.azlyrics.DEPRECATED_LOOKUP
      langchain.document_loaders.azure_ai_data.DEPRECATED_LOOKUP: langchain_classic.document_loaders.azure_ai_data.DEPRECATED_LOOKUP
      langchain.document_loaders.azure_blob_storage_container.DEPRECATED_LOOKUP: langchain_classic.document_loaders.azure_blob_storage_container.DEPRECATED_LOOKUP
      langchain.document_loaders.azure_blob_storage_file.DEPRECATED_LOOKUP: langchain_classic.document_loaders.azure_blob_storage_file.DEPRECATED_LOOKUP
      langchain.document_loaders.baiducloud_bos_directory.DEPRECATED_LOOKUP: langchain_classic.document_loaders.baiducloud_bos_directory.DEPRECATED_LOOKUP
      langchain.document_loaders.baiducloud_bos_file.DEPRECATED_LOOKUP: langchain_classic.document_loaders.baiducloud_bos_file.DEPRECATED_LOOKUP
      langchain.document_loaders.base_o365.DEPRECATED_LOOKUP: langchain_classic.document_loaders.base_o365.DEPRECATED_LOOKUP
      langchain.document_loaders.bibtex.DEPRECATED_LOOKUP: langchain_classic.document_loaders.bibtex.DEPRECATED_LOOKUP
      langchain.document_loaders.bigquery.DEPRECATED_LOOKUP: langchain_classic.document_loaders.bigquery.DEPRECATED_LOOKUP
      langchain.document_loaders.bilibili.DEPRECATED_LOOKUP: langchain_classic.document_loaders.bilibili.DEPRECATED_LOOKUP
      langchain.document_loaders.blackboard.DEPRECATED_LOOKUP: langchain_classic.document_loaders.blackboard.DEPRECATED_LOOKUP
      langchain.document_loaders.blob_loaders.DEPRECATED_LOOKUP: langchain_classic.document_loaders.blob_loaders.DEPRECATED_LOOKUP
      langchain.document_loaders.blob_loaders.create_importer: langchain_classic.document_loaders.blob_loaders.create_importer
      langchain.document_loaders.blob_loaders.file_system.DEPRECATED_LOOKUP: langchain_classic.document_loaders.blob_loaders.file_system.DEPRECATED_LOOKUP
      langchain.document_loaders.blob_loaders.schema.DEPRECATED_LOOKUP: langchain_classic.document_loaders.blob_loaders.schema.DEPRECATED_LOOKUP
      langchain.document_loaders.blob_loaders.youtube_audio.DEPRECATED_LOOKUP: langchain_classic.document_loaders.blob_loaders.youtube_audio.DEPRECATED_LOOKUP
      langchain.document_loaders.blockchain.DEPRECATED_LOOKUP: langchain_classic.document_loaders.blockchain.DEPRECATED_LOOKUP
      langchain.document_loaders.brave_search.DEPRECATED_LOOKUP: langchain_classic.document_loaders.brave_search.DEPRECATED_LOOKUP
      langchain.document_loaders.browserless.DEPRECATED_LOOKUP: langchain_classic.document_loaders.browserless.DEPRECATED_LOOKUP
      langchain.document_loaders.chatgpt.DEPRECATED_LOOKUP: langchain_classic.document_loaders.chatgpt.DEPRECATED_LOOKUP
      langchain.document_loaders.chromium.DEPRECATED_LOOKUP: langchain_classic.document_loaders.chromium.DEPRECATED_LOOKUP
      langchain.document_loaders.college_confidential.DEPRECATED_LOOKUP: langchain_classic.document_loaders.college_confidential.DEPRECATED_LOOKUP
      langchain.document_loaders.concurrent.DEPRECATED_LOOKUP: langchain_classic.document_loaders.concurrent.DEPRECATED_LOOKUP
      langchain.document_loaders.confluence.DEPRECATED_LOOKUP: langchain_classic.document_loaders.confluence.DEPRECATED_LOOKUP
      langchain.document_loaders.conllu.DEPRECATED_LOOKUP: langchain_classic.document_loaders.conllu.DEPRECATED_LOOKUP
      langchain.document_loaders.couchbase.DEPRECATED_LOOKUP: langchain_classic.document_loaders.couchbase.DEPRECATED_LOOKUP
      langchain.document_loaders.csv_loader.DEPRECATED_LOOKUP: langchain_classic.document_loaders.csv_loader.DEPRECATED_LOOKUP
      langchain.document_loaders.cube_semantic.DEPRECATED_LOOKUP: langchain_classic.document_loaders.cube_semantic.DEPRECATED_LOOKUP
      langchain.document_loaders.datadog_logs.DEPRECATED_LOOKUP: langchain_classic.document_loaders.datadog_logs.DEPRECATED_LOOKUP
      langchain.document_loaders.dataframe.DEPRECATED_LOOKUP: langchain_classic.document_loaders.dataframe.DEPRECATED_LOOKUP
      langchain.document_loaders.diffbot.DEPRECATED_LOOKUP: langchain_classic.document_loaders.diffbot.DEPRECATED_LOOKUP
      langchain.document_loaders.directory.DEPRECATED_LOOKUP: langchain_classic.document_loaders.directory.DEPRECATED_LOOKUP
      langchain.document_loaders.discord.DEPRECATED_LOOKUP: langchain_classic.document_loaders.discord.DEPRECATED_LOOKUP
      langchain.document_loaders.docugami.DEPRECATED_LOOKUP: langchain_classic.document_loaders.docugami.DEPRECATED_LOOKUP
      langchain.document_loaders.docusaurus.DEPRECATED_LOOKUP: langchain_classic.document_loaders.docusaurus.DEPRECATED_LOOKUP
      langchain.document_loaders.dropbox.DEPRECATED_LOOKUP: langchain_classic.document_loaders.dropbox.DEPRECATED_LOOKUP
      langchain.document_loaders.duckdb_loader.DEPRECATED_LOOKUP: langchain_classic.document_loaders.duckdb_loader.DEPRECATED_LOOKUP
      langchain.document_loaders.email.DEPRECATED_LOOKUP: langchain_classic.document_loaders.email.DEPRECATED_LOOKUP
      langchain.document_loaders.epub.DEPRECATED_LOOKUP: langchain_classic.document_loaders.epub.DEPRECATED_LOOKUP
      langchain.document_loaders.etherscan.DEPRECATED_LOOKUP: langchain_classic.document_loaders.etherscan.DEPRECATED_LOOKUP
      langchain.document_loaders.evernote.DEPRECATED_LOOKUP: langchain_classic.document_loaders.evernote.DEPRECATED_LOOKUP
      langchain.document_loaders.excel.DEPRECATED_LOOKUP: langchain_classic.document_loaders.excel.DEPRECATED_LOOKUP
      langchain.document_loaders.facebook_chat.DEPRECATED_LOOKUP: langchain_classic.document_loaders.facebook_chat.DEPRECATED_LOOKUP
      langchain.document_loaders.fauna.DEPRECATED_LOOKUP: langchain_classic.document_loaders.fauna.DEPRECATED_LOOKUP
      langchain.document_loaders.figma.DEPRECATED_LOOKUP: langchain_classic.document_loaders.figma.DEPRECATED_LOOKUP
      langchain.document_loaders.gcs_directory.DEPRECATED_LOOKUP: langchain_classic.document_loaders.gcs_directory.DEPRECATED_LOOKUP
      langchain.document_loaders.gcs_file.DEPRECATED_LOOKUP: langchain_classic.document_loaders.gcs_file.DEPRECATED_LOOKUP
      langchain.document_loaders.generic.DEPRECATED_LOOKUP: langchain_classic.document_loaders.generic.DEPRECATED_LOOKUP
      langchain.document_loaders.geodataframe.DEPRECATED_LOOKUP: langchain_classic.document_loaders.geodataframe.DEPRECATED_LOOKUP
      langchain.document_loaders.git.DEPRECATED_LOOKUP: langchain_classic.document_loaders.git.DEPRECATED_LOOKUP
      langchain.document_loaders.gitbook.DEPRECATED_LOOKUP: langchain_classic.document_loaders.gitbook.DEPRECATED_LOOKUP
      langchain.document_loaders.github.DEPRECATED_LOOKUP: langchain_classic.document_loaders.github.DEPRECATED_LOOKUP
      langchain.document_loaders.google_speech_to_text.DEPRECATED_LOOKUP: langchain_classic.document_loaders.google_speech_to_text.DEPRECATED_LOOKUP
      langchain.document_loaders.googledrive.DEPRECATED_LOOKUP: langchain_classic.document_loaders.googledrive.DEPRECATED_LOOKUP
      langchain.document_loaders.gutenberg.DEPRECATED_LOOKUP: langchain_classic.document_loaders.gutenberg.DEPRECATED_LOOKUP
      langchain.document_loaders.helpers.DEPRECATED_LOOKUP: langchain_classic.document_loaders.helpers.DEPRECATED_LOOKUP
      langchain.document_loaders.hn.DEPRECATED_LOOKUP: langchain_classic.document_loaders.hn.DEPRECATED_LOOKUP
      langchain.document_loaders.html.DEPRECATED_LOOKUP: langchain_classic.document_loaders.html.DEPRECATED_LOOKUP
      langchain.document_loaders.html_bs.DEPRECATED_LOOKUP: langchain_classic.document_loaders.html_bs.DEPRECATED_LOOKUP
      langchain.document_loaders.hugging_face_dataset.DEPRECATED_LOOKUP: langchain_classic.document_loaders.hugging_face_dataset.DEPRECATED_LOOKUP
      langchain.document_loaders.ifixit.DEPRECATED_LOOKUP: langchain_classic.document_loaders.ifixit.DEPRECATED_LOOKUP
      langchain.document_loaders.image.DEPRECATED_LOOKUP: langchain_classic.document_loaders.image.DEPRECATED_LOOKUP
      langchain.document_loaders.image_captions.DEPRECATED_LOOKUP: langchain_classic.document_loaders.image_captions.DEPRECATED_LOOKUP
      langchain.document_loaders.imsdb.DEPRECATED_LOOKUP: langchain_classic.document_loaders.imsdb.DEPRECATED_LOOKUP
      langchain.document_loaders.iugu.DEPRECATED_LOOKUP: langchain_classic.document_loaders.iugu.DEPRECATED_LOOKUP
      langchain.document_loaders.joplin.DEPRECATED_LOOKUP: langchain_classic.document_loaders.joplin.DEPRECATED_LOOKUP
      langchain.document_loaders.json_loader.DEPRECATED_LOOKUP: langchain_classic.document_loaders.json_loader.DEPRECATED_LOOKUP
      langchain.document_loaders.lakefs.DEPRECATED_LOOKUP: langchain_classic.document_loaders.lakefs.DEPRECATED_LOOKUP
      langchain.document_loaders.larksuite.DEPRECATED_LOOKUP: langchain_classic.document_loaders.larksuite.DEPRECATED_LOOKUP
      langchain.document_loaders.markdown.DEPRECATED_LOOKUP: langchain_classic.document_loaders.markdown.DEPRECATED_LOOKUP
      langchain.document_loaders.mastodon.DEPRECATED_LOOKUP: langchain_classic.document_loaders.mastodon.DEPRECATED_LOOKUP
      langchain.document_loaders.max_compute.DEPRECATED_LOOKUP: langchain_classic.document_loaders.max_compute.DEPRECATED_LOOKUP
      langchain.document_loaders.mediawikidump.DEPRECATED_LOOKUP: langchain_classic.document_loaders.mediawikidump.DEPRECATED_LOOKUP
      langchain.document_loaders.merge.DEPRECATED_LOOKUP: langchain_classic.document_loaders.merge.DEPRECATED_LOOKUP
      langchain.document_loaders.mhtml.DEPRECATED_LOOKUP: langchain_classic.document_loaders.mhtml.DEPRECATED_LOOKUP
      langchain.document_loaders.modern_treasury.DEPRECATED_LOOKUP: langchain_classic.document_loaders.modern_treasury.DEPRECATED_LOOKUP
      langchain.document_loaders.mongodb.DEPRECATED_LOOKUP: langchain_classic.document_loaders.mongodb.DEPRECATED_LOOKUP
      langchain.document_loaders.news.DEPRECATED_LOOKUP: langchain_classic.document_loaders.news.DEPRECATED_LOOKUP
      langchain.document_loaders.notebook.DEPRECATED_LOOKUP: langchain_classic.document_loaders.notebook.DEPRECATED_LOOKUP
      langchain.document_loaders.notion.DEPRECATED_LOOKUP: langchain_classic.document_loaders.notion.DEPRECATED_LOOKUP
      langchain.document_loaders.notiondb.DEPRECATED_LOOKUP: langchain_classic.document_loaders.notiondb.DEPRECATED_LOOKUP
      langchain.document_loaders.nuclia.DEPRECATED_LOOKUP: langchain_classic.document_loaders.nuclia.DEPRECATED_LOOKUP
      langchain.document_loaders.obs_directory.DEPRECATED_LOOKUP: langchain_classic.document_loaders.obs_directory.DEPRECATED_LOOKUP
      langchain.document_loaders.obs_file.DEPRECATED_LOOKUP: langchain_classic.document_loaders.obs_file.DEPRECATED_LOOKUP
      langchain.document_loaders.obsidian.DEPRECATED_LOOKUP: langchain_classic.document_loaders.obsidian.DEPRECATED_LOOKUP
      langchain.document_loaders.odt.DEPRECATED_LOOKUP: langchain_classic.document_loaders.odt.DEPRECATED_LOOKUP
      langchain.document_loaders.onedrive.DEPRECATED_LOOKUP: langchain_classic.document_loaders.onedrive.DEPRECATED_LOOKUP
      langchain.document_loaders.onedrive_file.DEPRECATED_LOOKUP: langchain_classic.document_loaders.onedrive_file.DEPRECATED_LOOKUP
      langchain.document_loaders.onenote.DEPRECATED_LOOKUP: langchain_classic.document_loaders.onenote.DEPRECATED_LOOKUP
      langchain.document_loaders.open_city_data.DEPRECATED_LOOKUP: langchain_classic.document_loaders.open_city_data.DEPRECATED_LOOKUP
      langchain.document_loaders.org_mode.DEPRECATED_LOOKUP: langchain_classic.document_loaders.org_mode.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.create_importer: langchain_classic.document_loaders.parsers.create_importer
      langchain.document_loaders.parsers.audio.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.audio.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.docai.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.docai.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.generic.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.generic.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.grobid.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.grobid.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.html.bs4.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.html.bs4.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.language.cobol.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.language.cobol.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.language.code_segmenter.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.language.code_segmenter.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.language.javascript.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.language.javascript.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.language.language_parser.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.language.language_parser.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.language.python.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.language.python.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.msword.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.msword.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.pdf.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.pdf.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.registry.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.registry.DEPRECATED_LOOKUP
      langchain.document_loaders.parsers.txt.DEPRECATED_LOOKUP: langchain_classic.document_loaders.parsers.txt.DEPRECATED_LOOKUP
      langchain.document_loaders.pdf.DEPRECATED_LOOKUP: langchain_classic.document_loaders.pdf.DEPRECATED_LOOKUP
      langchain.document_loaders.polars_dataframe.DEPRECATED_LOOKUP: langchain_classic.document_loaders.polars_dataframe.DEPRECATED_LOOKUP
      langchain.document_loaders.powerpoint.DEPRECATED_LOOKUP: langchain_classic.document_loaders.powerpoint.DEPRECATED_LOOKUP
      langchain.document_loaders.psychic.DEPRECATED_LOOKUP: langchain_classic.document_loaders.psychic.DEPRECATED_LOOKUP
      langchain.document_loaders.pubmed.DEPRECATED_LOOKUP: langchain_classic.document_loaders.pubmed.DEPRECATED_LOOKUP
      langchain.document_loaders.pyspark_dataframe.DEPRECATED_LOOKUP: langchain_classic.document_loaders.pyspark_dataframe.DEPRECATED_LOOKUP
      langchain.document_loaders.python.DEPRECATED_LOOKUP: langchain_classic.document_loaders.python.DEPRECATED_LOOKUP
      langchain.document_loaders.quip.DEPRECATED_LOOKUP: langchain_classic.document_loaders.quip.DEPRECATED_LOOKUP
      langchain.document_loaders.readthedocs.DEPRECATED_LOOKUP: langchain_classic.document_loaders.readthedocs.DEPRECATED_LOOKUP
      langchain.document_loaders.recursive_url_loader.DEPRECATED_LOOKUP: langchain_classic.document_loaders.recursive_url_loader.DEPRECATED_LOOKUP
      langchain.document_loaders.reddit.DEPRECATED_LOOKUP: langchain_classic.document_loaders.reddit.DEPRECATED_LOOKUP
      langchain.document_loaders.roam.DEPRECATED_LOOKUP: langchain_classic.document_loaders.roam.DEPRECATED_LOOKUP
      langchain.document_loaders.rocksetdb.DEPRECATED_LOOKUP: langchain_classic.document_loaders.rocksetdb.DEPRECATED_LOOKUP
      langchain.document_loaders.rspace.DEPRECATED_LOOKUP: langchain_classic.document_loaders.rspace.DEPRECATED_LOOKUP
      langchain.document_loaders.rss.DEPRECATED_LOOKUP: langchain_classic.document_loaders.rss.DEPRECATED_LOOKUP
      langchain.document_loaders.rst.DEPRECATED_LOOKUP: langchain_classic.document_loaders.rst.DEPRECATED_LOOKUP
      langchain.document_loaders.rtf.DEPRECATED_LOOKUP: langchain_classic.document_loaders.rtf.DEPRECATED_LOOKUP
      langchain.document_loaders.s3_directory.DEPRECATED_LOOKUP: langchain_classic.document_loaders.s3_directory.DEPRECATED_LOOKUP
      langchain.document_loaders.s3_file.DEPRECATED_LOOKUP: langchain_classic.document_loaders.s3_file.DEPRECATED_LOOKUP
      langchain.document_loaders.sharepoint.DEPRECATED_LOOKUP: langchain_classic.document_loaders.sharepoint.DEPRECATED_LOOKUP
      langchain.document_loaders.sitemap.DEPRECATED_LOOKUP: langchain_classic.document_loaders.sitemap.DEPRECATED_LOOKUP
      langchain.document_loaders.slack_directory.DEPRECATED_LOOKUP: langchain_classic.document_loaders.slack_directory.DEPRECATED_LOOKUP
      langchain.document_loaders.snowflake_loader.DEPRECATED_LOOKUP: langchain_classic.document_loaders.snowflake_loader.DEPRECATED_LOOKUP
      langchain.document_loaders.spreedly.DEPRECATED_LOOKUP: langchain_classic.document_loaders.spreedly.DEPRECATED_LOOKUP
      langchain.document_loaders.srt.DEPRECATED_LOOKUP: langchain_classic.document_loaders.srt.DEPRECATED_LOOKUP
      langchain.document_loaders.stripe.DEPRECATED_LOOKUP: langchain_classic.document_loaders.stripe.DEPRECATED_LOOKUP
      langchain.document_loaders.telegram.DEPRECATED_LOOKUP: langchain_classic.document_loaders.telegram.DEPRECATED_LOOKUP
      langchain.document_loaders.tencent_cos_directory.DEPRECATED_LOOKUP: langchain_classic.document_loaders.tencent_cos_directory.DEPRECATED_LOOKUP
      langchain.document_loaders.tencent_cos_file.DEPRECATED_LOOKUP: langchain_classic.document_loaders.tencent_cos_file.DEPRECATED_LOOKUP
      langchain.document_loaders.tensorflow_datasets.DEPRECATED_LOOKUP: langchain_classic.document_loaders.tensorflow_datasets.DEPRECATED_LOOKUP
      langchain.document_loaders.text.DEPRECATED_LOOKUP: langchain_classic.document_loaders.text.DEPRECATED_LOOKUP
      langchain.document_loaders.tomarkdown.DEPRECATED_LOOKUP: langchain_classic.document_loaders.tomarkdown.DEPRECATED_LOOKUP
      langchain.document_loaders.toml.DEPRECATED_LOOKUP: langchain_classic.document_loaders.toml.DEPRECATED_LOOKUP
      langchain.document_loaders.trello.DEPRECATED_LOOKUP: langchain_classic.document_loaders.trello.DEPRECATED_LOOKUP
      langchain.document_loaders.tsv.DEPRECATED_LOOKUP: langchain_classic.document_loaders.tsv.DEPRECATED_LOOKUP
      langchain.document_loaders.twitter.DEPRECATED_LOOKUP: langchain_classic.document_loaders.twitter.DEPRECATED_LOOKUP
      langchain.document_loaders.unstructured.DEPRECATED_LOOKUP: langchain_classic.document_loaders.unstructured.DEPRECATED_LOOKUP
      langchain.document_loaders.url.DEPRECATED_LOOKUP: langchain_classic.document_loaders.url.DEPRECATED_LOOKUP
      langchain.document_loaders.url_playwright.DEPRECATED_LOOKUP: langchain_classic.document_loaders.url_playwright.DEPRECATED_LOOKUP
      langchain.document_loaders.url_selenium.DEPRECATED_LOOKUP: langchain_classic.document_loaders.url_selenium.DEPRECATED_LOOKUP
      langchain.document_loaders.weather.DEPRECATED_LOOKUP: langchain_classic.document_loaders.weather.DEPRECATED_LOOKUP
      langchain.document_loaders.web_base.DEPRECATED_LOOKUP: langchain_classic.document_loaders.web_base.DEPRECATED_LOOKUP
      langchain.document_loaders.whatsapp_chat.DEPRECATED_LOOKUP: langchain_classic.document_loaders.whatsapp_chat.DEPRECATED_LOOKUP
      langchain.document_loaders.wikipedia.DEPRECATED_LOOKUP: langchain_classic.document_loaders.wikipedia.DEPRECATED_LOOKUP
      langchain.document_loaders.word_document.DEPRECATED_LOOKUP: langchain_classic.document_loaders.word_document.DEPRECATED_LOOKUP
      langchain.document_loaders.xml.DEPRECATED_LOOKUP: langchain_classic.document_loaders.xml.DEPRECATED_LOOKUP
      langchain.document_loaders.xorbits.DEPRECATED_LOOKUP: langchain_classic.document_loaders.xorbits.DEPRECATED_LOOKUP
      langchain.document_loaders.youtube.DEPRECATED_LOOKUP: langchain_classic.document_loaders.youtube.DEPRECATED_LOOKUP
      langchain.document_transformers.DEPRECATED_LOOKUP: langchain_classic.document_transformers.DEPRECATED_LOOKUP
      langchain.document_transformers.create_importer: langchain_classic.document_transformers.create_importer
      langchain.document_transformers.beautiful_soup_transformer.DEPRECATED_LOOKUP: langchain_classic.document_transformers.beautiful_soup_transformer.DEPRECATED_LOOKUP
      langchain.document_transformers.doctran_text_extract.DEPRECATED_LOOKUP: langchain_classic.document_transformers.doctran_text_extract.DEPRECATED_LOOKUP
      langchain.document_transformers.doctran_text_qa.DEPRECATED_LOOKUP: langchain_classic.document_transformers.doctran_text_qa.DEPRECATED_LOOKUP
      langchain.document_transformers.doctran_text_translate.DEPRECATED_LOOKUP: langchain_classic.document_transformers.doctran_text_translate.DEPRECATED_LOOKUP
      langchain.document_transformers.embeddings_redundant_filter.DEPRECATED_LOOKUP: langchain_classic.document_transformers.embeddings_redundant_filter.DEPRECATED_LOOKUP
      langchain.document_transformers.google_translate.DEPRECATED_LOOKUP: langchain_classic.document_transformers.google_translate.DEPRECATED_LOOKUP
      langchain.document_transformers.html2text.DEPRECATED_LOOKUP: langchain_classic.document_transformers.html2text.DEPRECATED_LOOKUP
      langchain.document_transformers.long_context_reorder.DEPRECATED_LOOKUP: langchain_classic.document_transformers.long_context_reorder.DEPRECATED_LOOKUP
      langchain.document_transformers.nuclia_text_transform.DEPRECATED_LOOKUP: langchain_classic.document_transformers.nuclia_text_transform.DEPRECATED_LOOKUP
      langchain.document_transformers.openai_functions.DEPRECATED_LOOKUP: langchain_classic.document_transformers.openai_functions.DEPRECATED_LOOKUP
      langchain.embeddings.CacheBackedEmbeddings: langchain_classic.embeddings.CacheBackedEmbeddings
      langchain.embeddings.DEPRECATED_LOOKUP: langchain_classic.embeddings.DEPRECATED_LOOKUP
      langchain.embeddings.HypotheticalDocumentEmbedder: langchain_community.embeddings.HypotheticalDocumentEmbedder
      langchain.embeddings.create_importer: langchain_classic.embeddings.create_importer
      langchain.embeddings.logger: langchain_classic.embeddings.logger
      langchain.embeddings.aleph_alpha.DEPRECATED_LOOKUP: langchain_classic.embeddings.aleph_alpha.DEPRECATED_LOOKUP
      langchain.embeddings.awa.DEPRECATED_LOOKUP: langchain_classic.embeddings.awa.DEPRECATED_LOOKUP
      langchain.embeddings.azure_openai.DEPRECATED_LOOKUP: langchain_classic.embeddings.azure_openai.DEPRECATED_LOOKUP
      langchain.embeddings.baidu_qianfan_endpoint.DEPRECATED_LOOKUP: langchain_classic.embeddings.baidu_qianfan_endpoint.DEPRECATED_LOOKUP
      langchain.embeddings.bedrock.DEPRECATED_LOOKUP: langchain_classic.embeddings.bedrock.DEPRECATED_LOOKUP
      langchain.embeddings.bookend.DEPRECATED_LOOKUP: langchain_classic.embeddings.bookend.DEPRECATED_LOOKUP
      langchain.embeddings.clarifai.DEPRECATED_LOOKUP: langchain_classic.embeddings.clarifai.DEPRECATED_LOOKUP
      langchain.embeddings.cloudflare_workersai.DEPRECATED_LOOKUP: langchain_classic.embeddings.cloudflare_workersai.DEPRECATED_LOOKUP
      langchain.embeddings.cohere.DEPRECATED_LOOKUP: langchain_classic.embeddings.cohere.DEPRECATED_LOOKUP
      langchain.embeddings.dashscope.DEPRECATED_LOOKUP: langchain_classic.embeddings.dashscope.DEPRECATED_LOOKUP
      langchain.embeddings.databricks.DEPRECATED_LOOKUP: langchain_classic.embeddings.databricks.DEPRECATED_LOOKUP
      langchain.embeddings.deepinfra.DEPRECATED_LOOKUP: langchain_classic.embeddings.deepinfra.DEPRECATED_LOOKUP
      langchain.embeddings.edenai.DEPRECATED_LOOKUP: langchain_classic.embeddings.edenai.DEPRECATED_LOOKUP
      langchain.embeddings.elasticsearch.DEPRECATED_LOOKUP: langchain_classic.embeddings.elasticsearch.DEPRECATED_LOOKUP
      langchain.embeddings.embaas.DEPRECATED_LOOKUP: langchain_classic.embeddings.embaas.DEPRECATED_LOOKUP
      langchain.embeddings.ernie.DEPRECATED_LOOKUP: langchain_classic.embeddings.ernie.DEPRECATED_LOOKUP
      langchain.embeddings.fake.DEPRECATED_LOOKUP: langchain_classic.embeddings.fake.DEPRECATED_LOOKUP
      langchain.embeddings.fastembed.DEPRECATED_LOOKUP: langchain_classic.embeddings.fastembed.DEPRECATED_LOOKUP
      langchain.embeddings.google_palm.DEPRECATED_LOOKUP: langchain_classic.embeddings.google_palm.DEPRECATED_LOOKUP
      langchain.embeddings.gpt4all.DEPRECATED_LOOKUP: langchain_classic.embeddings.gpt4all.DEPRECATED_LOOKUP
      langchain.embeddings.gradient_ai.DEPRECATED_LOOKUP: langchain_classic.embeddings.gradient_ai.DEPRECATED_LOOKUP
      langchain.embeddings.huggingface.DEPRECATED_LOOKUP: langchain_classic.embeddings.huggingface.DEPRECATED_LOOKUP
      langchain.embeddings.huggingface_hub.DEPRECATED_LOOKUP: langchain_classic.embeddings.huggingface_hub.DEPRECATED_LOOKUP
      langchain.embeddings.infinity.DEPRECATED_LOOKUP: langchain_classic.embeddings.infinity.DEPRECATED_LOOKUP
      langchain.embeddings.javelin_ai_gateway.DEPRECATED_LOOKUP: langchain_classic.embeddings.javelin_ai_gateway.DEPRECATED_LOOKUP
      langchain.embeddings.jina.DEPRECATED_LOOKUP: langchain_classic.embeddings.jina.DEPRECATED_LOOKUP
      langchain.embeddings.johnsnowlabs.DEPRECATED_LOOKUP: langchain_classic.embeddings.johnsnowlabs.DEPRECATED_LOOKUP
      langchain.embeddings.llamacpp.DEPRECATED_LOOKUP: langchain_classic.embeddings.llamacpp.DEPRECATED_LOOKUP
      langchain.embeddings.llm_rails.DEPRECATED_LOOKUP: langchain_classic.embeddings.llm_rails.DEPRECATED_LOOKUP
      langchain.embeddings.localai.DEPRECATED_LOOKUP: langchain_classic.embeddings.localai.DEPRECATED_LOOKUP
      langchain.embeddings.minimax.DEPRECATED_LOOKUP: langchain_classic.embeddings.minimax.DEPRECATED_LOOKUP
      langchain.embeddings.mlflow.DEPRECATED_LOOKUP: langchain_classic.embeddings.mlflow.DEPRECATED_LOOKUP
      langchain.embeddings.mlflow_gateway.DEPRECATED_LOOKUP: langchain_classic.embeddings.mlflow_gateway.DEPRECATED_LOOKUP
      langchain.embeddings.modelscope_hub.DEPRECATED_LOOKUP: langchain_classic.embeddings.modelscope_hub.DEPRECATED_LOOKUP
      langchain.embeddings.mosaicml.DEPRECATED_LOOKUP: langchain_classic.embeddings.mosaicml.DEPRECATED_LOOKUP
      langchain.embeddings.nlpcloud.DEPRECATED_LOOKUP: langchain_classic.embeddings.nlpcloud.DEPRECATED_LOOKUP
      langchain.embeddings.octoai_embeddings.DEPRECATED_LOOKUP: langchain_classic.embeddings.octoai_embeddings.DEPRECATED_LOOKUP
      langchain.embeddings.ollama.DEPRECATED_LOOKUP: langchain_classic.embeddings.ollama.DEPRECATED_LOOKUP
      langchain.embeddings.openai.DEPRECATED_LOOKUP: langchain_classic.embeddings.openai.DEPRECATED_LOOKUP
      langchain.embeddings.sagemaker_endpoint.DEPRECATED_LOOKUP: langchain_classic.embeddings.sagemaker_endpoint.DEPRECATED_LOOKUP
      langchain.embeddings.self_hosted.DEPRECATED_LOOKUP: langchain_classic.embeddings.self_hosted.DEPRECATED_LOOKUP
      langchain.embeddings.self_hosted_hugging_face.DEPRECATED_LOOKUP: langchain_classic.embeddings.self_hosted_hugging_face.DEPRECATED_LOOKUP
      langchain.embeddings.sentence_transformer.DEPRECATED_LOOKUP: langchain_classic.embeddings.sentence_transformer.DEPRECATED_LOOKUP
      langchain.embeddings.spacy_embeddings.DEPRECATED_LOOKUP: langchain_classic.embeddings.spacy_embeddings.DEPRECATED_LOOKUP
      langchain.embeddings.tensorflow_hub.DEPRECATED_LOOKUP: langchain_classic.embeddings.tensorflow_hub.DEPRECATED_LOOKUP
      langchain.embeddings.vertexai.DEPRECATED_LOOKUP: langchain_classic.embeddings.vertexai.DEPRECATED_LOOKUP
      langchain.embeddings.voyageai.DEPRECATED_LOOKUP: langchain_classic.embeddings.voyageai.DEPRECATED_LOOKUP
      langchain.embeddings.xinference.DEPRECATED_LOOKUP: langchain_classic.embeddings.xinference.DEPRECATED_LOOKUP
      langchain.graphs.DEPRECATED_LOOKUP: langchain_classic.graphs.DEPRECATED_LOOKUP
      langchain.graphs.create_importer: langchain_classic.graphs.create_importer
      langchain.graphs.arangodb_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.arangodb_graph.DEPRECATED_LOOKUP
      langchain.graphs.falkordb_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.falkordb_graph.DEPRECATED_LOOKUP
      langchain.graphs.graph_document.DEPRECATED_LOOKUP: langchain_classic.graphs.graph_document.DEPRECATED_LOOKUP
      langchain.graphs.graph_store.DEPRECATED_LOOKUP: langchain_classic.graphs.graph_store.DEPRECATED_LOOKUP
      langchain.graphs.hugegraph.DEPRECATED_LOOKUP: langchain_classic.graphs.hugegraph.DEPRECATED_LOOKUP
      langchain.graphs.kuzu_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.kuzu_graph.DEPRECATED_LOOKUP
      langchain.graphs.memgraph_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.memgraph_graph.DEPRECATED_LOOKUP
      langchain.graphs.nebula_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.nebula_graph.DEPRECATED_LOOKUP
      langchain.graphs.neo4j_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.neo4j_graph.DEPRECATED_LOOKUP
      langchain.graphs.neptune_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.neptune_graph.DEPRECATED_LOOKUP
      langchain.graphs.networkx_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.networkx_graph.DEPRECATED_LOOKUP
      langchain.graphs.rdf_graph.DEPRECATED_LOOKUP: langchain_classic.graphs.rdf_graph.DEPRECATED_LOOKUP
      langchain.indexes.DEPRECATED_LOOKUP: langchain_classic.indexes.DEPRECATED_LOOKUP
      langchain.indexes.SQLRecordManager: langchain_classic.indexes.SQLRecordManager
      langchain.indexes.VectorstoreIndexCreator: langchain_classic.indexes.VectorstoreIndexCreator
      langchain.indexes.create_importer: langchain_classic.indexes.create_importer
      langchain.indexes.graph.DEPRECATED_LOOKUP: langchain_classic.indexes.graph.DEPRECATED_LOOKUP
      langchain.indexes.prompts.entity_extraction.ENTITY_EXTRACTION_PROMPT: langchain_classic.indexes.prompts.entity_extraction.ENTITY_EXTRACTION_PROMPT
      langchain.indexes.prompts.entity_summarization.ENTITY_SUMMARIZATION_PROMPT: langchain_classic.indexes.prompts.entity_summarization.ENTITY_SUMMARIZATION_PROMPT
      langchain.llms.LangChainDeprecationWarning: langchain_classic.llms.LangChainDeprecationWarning
      langchain.llms.get_type_to_cls_dict: langchain_classic.llms.get_type_to_cls_dict
      langchain.llms.is_interactive_env: langchain_classic.llms.is_interactive_env
      langchain.llms.ai21.DEPRECATED_LOOKUP: langchain_classic.llms.ai21.DEPRECATED_LOOKUP
      langchain.llms.aleph_alpha.DEPRECATED_LOOKUP: langchain_classic.llms.aleph_alpha.DEPRECATED_LOOKUP
      langchain.llms.amazon_api_gateway.DEPRECATED_LOOKUP: langchain_classic.llms.amazon_api_gateway.DEPRECATED_LOOKUP
      langchain.llms.anthropic.DEPRECATED_LOOKUP: langchain_classic.llms.anthropic.DEPRECATED_LOOKUP
      langchain.llms.anyscale.DEPRECATED_LOOKUP: langchain_classic.llms.anyscale.DEPRECATED_LOOKUP
      langchain.llms.arcee.DEPRECATED_LOOKUP: langchain_classic.llms.arcee.DEPRECATED_LOOKUP
      langchain.llms.aviary.DEPRECATED_LOOKUP: langchain_classic.llms.aviary.DEPRECATED_LOOKUP
      langchain.llms.azureml_endpoint.DEPRECATED_LOOKUP: langchain_classic.llms.azureml_endpoint.DEPRECATED_LOOKUP
      langchain.llms.baidu_qianfan_endpoint.DEPRECATED_LOOKUP: langchain_classic.llms.baidu_qianfan_endpoint.DEPRECATED_LOOKUP
      langchain.llms.bananadev.DEPRECATED_LOOKUP: langchain_classic.llms.bananadev.DEPRECATED_LOOKUP
      langchain.llms.baseten.DEPRECATED_LOOKUP: langchain_classic.llms.baseten.DEPRECATED_LOOKUP
      langchain.llms.beam.DEPRECATED_LOOKUP: langchain_classic.llms.beam.DEPRECATED_LOOKUP
      langchain.llms.bedrock.DEPRECATED_LOOKUP: langchain_classic.llms.bedrock.DEPRECATED_LOOKUP
      langchain.llms.bittensor.DEPRECATED_LOOKUP: langchain_classic.llms.bittensor.DEPRECATED_LOOKUP
      langchain.llms.cerebriumai.DEPRECATED_LOOKUP: langchain_classic.llms.cerebriumai.DEPRECATED_LOOKUP
      langchain.llms.chatglm.DEPRECATED_LOOKUP: langchain_classic.llms.chatglm.DEPRECATED_LOOKUP
      langchain.llms.clarifai.DEPRECATED_LOOKUP: langchain_classic.llms.clarifai.DEPRECATED_LOOKUP
      langchain.llms.cloudflare_workersai.DEPRECATED_LOOKUP: langchain_classic.llms.cloudflare_workersai.DEPRECATED_LOOKUP
      langchain.llms.cohere.DEPRECATED_LOOKUP: langchain_classic.llms.cohere.DEPRECATED_LOOKUP
      langchain.llms.ctransformers.DEPRECATED_LOOKUP: langchain_classic.llms.ctransformers.DEPRECATED_LOOKUP
      langchain.llms.ctranslate2.DEPRECATED_LOOKUP: langchain_classic.llms.ctranslate2.DEPRECATED_LOOKUP
      langchain.llms.databricks.DEPRECATED_LOOKUP: langchain_classic.llms.databricks.DEPRECATED_LOOKUP
      langchain.llms.deepinfra.DEPRECATED_LOOKUP: langchain_classic.llms.deepinfra.DEPRECATED_LOOKUP
      langchain.llms.deepsparse.DEPRECATED_LOOKUP: langchain_classic.llms.deepsparse.DEPRECATED_LOOKUP
      langchain.llms.edenai.DEPRECATED_LOOKUP: langchain_classic.llms.edenai.DEPRECATED_LOOKUP
      langchain.llms.fake.DEPRECATED_LOOKUP: langchain_classic.llms.fake.DEPRECATED_LOOKUP
      langchain.llms.fireworks.DEPRECATED_LOOKUP: langchain_classic.llms.fireworks.DEPRECATED_LOOKUP
      langchain.llms.forefrontai.DEPRECATED_LOOKUP: langchain_classic.llms.forefrontai.DEPRECATED_LOOKUP
      langchain.llms.gigachat.DEPRECATED_LOOKUP: langchain_classic.llms.gigachat.DEPRECATED_LOOKUP
      langchain.llms.google_palm.DEPRECATED_LOOKUP: langchain_classic.llms.google_palm.DEPRECATED_LOOKUP
      langchain.llms.gooseai.DEPRECATED_LOOKUP: langchain_classic.llms.gooseai.DEPRECATED_LOOKUP
      langchain.llms.gpt4all.DEPRECATED_LOOKUP: langchain_classic.llms.gpt4all.DEPRECATED_LOOKUP
      langchain.llms.gradient_ai.DEPRECATED_LOOKUP: langchain_classic.llms.gradient_ai.DEPRECATED_LOOKUP
      langchain.llms.huggingface_endpoint.DEPRECATED_LOOKUP: langchain_classic.llms.huggingface_endpoint.DEPRECATED_LOOKUP
      langchain.llms.huggingface_hub.DEPRECATED_LOOKUP: langchain_classic.llms.huggingface_hub.DEPRECATED_LOOKUP
      langchain.llms.huggingface_pipeline.DEPRECATED_LOOKUP: langchain_classic.llms.huggingface_pipeline.DEPRECATED_LOOKUP
      langchain.llms.huggingface_text_gen_inference.DEPRECATED_LOOKUP: langchain_classic.llms.huggingface_text_gen_inference.DEPRECATED_LOOKUP
      langchain.llms.human.DEPRECATED_LOOKUP: langchain_classic.llms.human.DEPRECATED_LOOKUP
      langchain.llms.javelin_ai_gateway.DEPRECATED_LOOKUP: langchain_classic.llms.javelin_ai_gateway.DEPRECATED_LOOKUP
      langchain.llms.koboldai.DEPRECATED_LOOKUP: langchain_classic.llms.koboldai.DEPRECATED_LOOKUP
      langchain.llms.llamacpp.DEPRECATED_LOOKUP: langchain_classic.llms.llamacpp.DEPRECATED_LOOKUP
      langchain.llms.loading.DEPRECATED_LOOKUP: langchain_classic.llms.loading.DEPRECATED_LOOKUP
      langchain.llms.manifest.DEPRECATED_LOOKUP: langchain_classic.llms.manifest.DEPRECATED_LOOKUP
      langchain.llms.minimax.DEPRECATED_LOOKUP: langchain_classic.llms.minimax.DEPRECATED_LOOKUP
      langchain.llms.mlflow.DEPRECATED_LOOKUP: langchain_classic.llms.mlflow.DEPRECATED_LOOKUP
      langchain.llms.mlflow_ai_gateway.DEPRECATED_LOOKUP: langchain_classic.llms.mlflow_ai_gateway.DEPRECATED_LOOKUP
      langchain.llms.modal.DEPRECATED_LOOKUP: langchain_classic.llms.modal.DEPRECATED_LOOKUP
      langchain.llms.mosaicml.DEPRECATED_LOOKUP: langchain_classic.llms.mosaicml.DEPRECATED_LOOKUP
      langchain.llms.nlpcloud.DEPRECATED_LOOKUP: langchain_classic.llms.nlpcloud.DEPRECATED_LOOKUP
      langchain.llms.octoai_endpoint.DEPRECATED_LOOKUP: langchain_classic.llms.octoai_endpoint.DEPRECATED_LOOKUP
      langchain.llms.ollama.DEPRECATED_LOOKUP: langchain_classic.llms.ollama.DEPRECATED_LOOKUP
      langchain.llms.opaqueprompts.DEPRECATED_LOOKUP: langchain_classic.llms.opaqueprompts.DEPRECATED_LOOKUP
      langchain.llms.openai.DEPRECATED_LOOKUP: langchain_classic.llms.openai.DEPRECATED_LOOKUP
      langchain.llms.openllm.DEPRECATED_LOOKUP: langchain_classic.llms.openllm.DEPRECATED_LOOKUP
      langchain.llms.openlm.DEPRECATED_LOOKUP: langchain_classic.llms.openlm.DEPRECATED_LOOKUP
      langchain.llms.pai_eas_endpoint.DEPRECATED_LOOKUP: langchain_classic.llms.pai_eas_endpoint.DEPRECATED_LOOKUP
      langchain.llms.petals.DEPRECATED_LOOKUP: langchain_classic.llms.petals.DEPRECATED_LOOKUP
      langchain.llms.pipelineai.DEPRECATED_LOOKUP: langchain_classic.llms.pipelineai.DEPRECATED_LOOKUP
      langchain.llms.predibase.DEPRECATED_LOOKUP: langchain_classic.llms.predibase.DEPRECATED_LOOKUP
      langchain.llms.predictionguard.DEPRECATED_LOOKUP: langchain_classic.llms.predictionguard.DEPRECATED_LOOKUP
      langchain.llms.promptlayer_openai.DEPRECATED_LOOKUP: langchain_classic.llms.promptlayer_openai.DEPRECATED_LOOKUP
      langchain.llms.replicate.DEPRECATED_LOOKUP: langchain_classic.llms.replicate.DEPRECATED_LOOKUP
      langchain.llms.rwkv.DEPRECATED_LOOKUP: langchain_classic.llms.rwkv.DEPRECATED_LOOKUP
      langchain.llms.sagemaker_endpoint.DEPRECATED_LOOKUP: langchain_classic.llms.sagemaker_endpoint.DEPRECATED_LOOKUP
      langchain.llms.self_hosted.DEPRECATED_LOOKUP: langchain_classic.llms.self_hosted.DEPRECATED_LOOKUP
      langchain.llms.self_hosted_hugging_face.DEPRECATED_LOOKUP: langchain_classic.llms.self_hosted_hugging_face.DEPRECATED_LOOKUP
      langchain.llms.stochasticai.DEPRECATED_LOOKUP: langchain_classic.llms.stochasticai.DEPRECATED_LOOKUP
      langchain.llms.symblai_nebula.DEPRECATED_LOOKUP: langchain_classic.llms.symblai_nebula.DEPRECATED_LOOKUP
      langchain.llms.textgen.DEPRECATED_LOOKUP: langchain_classic.llms.textgen.DEPRECATED_LOOKUP
      langchain.llms.titan_takeoff.DEPRECATED_LOOKUP: langchain_classic.llms.titan_takeoff.DEPRECATED_LOOKUP
      langchain.llms.titan_takeoff_pro.DEPRECATED_LOOKUP: langchain_classic.llms.titan_takeoff_pro.DEPRECATED_LOOKUP
      langchain.llms.together.DEPRECATED_LOOKUP: langchain_classic.llms.together.DEPRECATED_LOOKUP
      langchain.llms.tongyi.DEPRECATED_LOOKUP: langchain_classic.llms.tongyi.DEPRECATED_LOOKUP
      langchain.llms.utils.DEPRECATED_LOOKUP: langchain_classic.llms.utils.DEPRECATED_LOOKUP
      langchain.llms.vertexai.DEPRECATED_LOOKUP: langchain_classic.llms.vertexai.DEPRECATED_LOOKUP
      langchain.llms.vllm.DEPRECATED_LOOKUP: langchain_classic.llms.vllm.DEPRECATED_LOOKUP
      langchain.llms.volcengine_maas.DEPRECATED_LOOKUP: langchain_classic.llms.volcengine_maas.DEPRECATED_LOOKUP
      langchain.llms.watsonxllm.DEPRECATED_LOOKUP: langchain_classic.llms.watsonxllm.DEPRECATED_LOOKUP
      langchain.llms.writer.DEPRECATED_LOOKUP: langchain_classic.llms.writer.DEPRECATED_LOOKUP
      langchain.llms.xinference.DEPRECATED_LOOKUP: langchain_classic.llms.xinference.DEPRECATED_LOOKUP
      langchain.llms.yandex.DEPRECATED_LOOKUP: langchain_classic.llms.yandex.DEPRECATED_LOOKUP
      langchain.memory.CombinedMemory: langchain_classic.memory.CombinedMemory
      langchain.memory.ConversationBufferMemory: langchain_classic.memory.ConversationBufferMemory
      langchain.memory.ConversationBufferWindowMemory: langchain_classic.memory.ConversationBufferWindowMemory
      langchain.memory.ConversationEntityMemory: langchain_classic.memory.ConversationEntityMemory
      langchain.memory.ConversationStringBufferMemory: langchain_classic.memory.ConversationStringBufferMemory
      langchain.memory.ConversationSummaryBufferMemory: langchain_classic.memory.ConversationSummaryBufferMemory
      langchain.memory.ConversationSummaryMemory: langchain_classic.memory.ConversationSummaryMemory
      langchain.memory.ConversationTokenBufferMemory: langchain_classic.memory.ConversationTokenBufferMemory
      langchain.memory.ConversationVectorStoreTokenBufferMemory: langchain_classic.memory.ConversationVectorStoreTokenBufferMemory
      langchain.memory.DEPRECATED_LOOKUP: langchain_classic.memory.DEPRECATED_LOOKUP
      langchain.memory.InMemoryEntityStore: langchain_classic.memory.InMemoryEntityStore
      langchain.memory.ReadOnlySharedMemory: langchain_classic.memory.ReadOnlySharedMemory
      langchain.memory.RedisEntityStore: langchain_classic.memory.RedisEntityStore
      langchain.memory.SQLiteEntityStore: langchain_classic.memory.SQLiteEntityStore
      langchain.memory.SimpleMemory: langchain_classic.memory.SimpleMemory
      langchain.memory.UpstashRedisEntityStore: langchain_classic.memory.UpstashRedisEntityStore
      langchain.memory.VectorStoreRetrieverMemory: langchain_classic.memory.VectorStoreRetrieverMemory
      langchain.memory.create_importer: langchain_classic.memory.create_importer
      langchain.memory.chat_message_histories.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.create_importer: langchain_classic.memory.chat_message_histories.create_importer
      langchain.memory.chat_message_histories.astradb.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.astradb.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.cassandra.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.cassandra.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.cosmos_db.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.cosmos_db.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.dynamodb.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.dynamodb.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.elasticsearch.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.elasticsearch.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.file.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.file.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.firestore.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.firestore.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.momento.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.momento.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.mongodb.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.mongodb.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.neo4j.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.neo4j.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.postgres.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.postgres.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.redis.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.redis.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.rocksetdb.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.rocksetdb.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.singlestoredb.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.singlestoredb.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.sql.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.sql.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.streamlit.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.streamlit.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.upstash_redis.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.upstash_redis.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.xata.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.xata.DEPRECATED_LOOKUP
      langchain.memory.chat_message_histories.zep.DEPRECATED_LOOKUP: langchain_classic.memory.chat_message_histories.zep.DEPRECATED_LOOKUP
      langchain.memory.kg.DEPRECATED_LOOKUP: langchain_classic.memory.kg.DEPRECATED_LOOKUP
      langchain.memory.motorhead_memory.DEPRECATED_LOOKUP: langchain_classic.memory.motorhead_memory.DEPRECATED_LOOKUP
      langchain.memory.zep_memory.DEPRECATED_LOOKUP: langchain_classic.memory.zep_memory.DEPRECATED_LOOKUP
      langchain.output_parsers.ernie_functions.DEPRECATED_LOOKUP: langchain_classic.output_parsers.ernie_functions.DEPRECATED_LOOKUP
      langchain.output_parsers.rail_parser.DEPRECATED_LOOKUP: langchain_classic.output_parsers.rail_parser.DEPRECATED_LOOKUP
      langchain.prompts.MODULE_LOOKUP: langchain_classic.prompts.MODULE_LOOKUP
      langchain.prompts.create_importer: langchain_classic.prompts.create_importer
      langchain.prompts.chat.MessagePromptTemplateT: langchain_classic.prompts.chat.MessagePromptTemplateT
      langchain.prompts.example_selector.DEPRECATED_LOOKUPS: langchain_classic.prompts.example_selector.DEPRECATED_LOOKUPS
      langchain.prompts.example_selector.create_importer: langchain_classic.prompts.example_selector.create_importer
      langchain.prompts.example_selector.ngram_overlap.MODULE_LOOKUP: langchain_classic.prompts.example_selector.ngram_overlap.MODULE_LOOKUP
      langchain.requests.DEPRECATED_LOOKUP: langchain_classic.requests.DEPRECATED_LOOKUP
      langchain.retrievers.ContextualCompressionRetriever: langchain_classic.retrievers.ContextualCompressionRetriever
      langchain.retrievers.DEPRECATED_LOOKUP: langchain_classic.retrievers.DEPRECATED_LOOKUP
      langchain.retrievers.EnsembleRetriever: langchain_classic.retrievers.EnsembleRetriever
      langchain.retrievers.MergerRetriever: langchain_classic.retrievers.MergerRetriever
      langchain.retrievers.MultiQueryRetriever: langchain_classic.retrievers.MultiQueryRetriever
      langchain.retrievers.MultiVectorRetriever: langchain_classic.retrievers.MultiVectorRetriever
      langchain.retrievers.ParentDocumentRetriever: langchain_classic.retrievers.ParentDocumentRetriever
      langchain.retrievers.RePhraseQueryRetriever: langchain_classic.retrievers.RePhraseQueryRetriever
      langchain.retrievers.SelfQueryRetriever: langchain_classic.retrievers.SelfQueryRetriever
      langchain.retrievers.TimeWeightedVectorStoreRetriever: langchain_classic.retrievers.TimeWeightedVectorStoreRetriever
      langchain.retrievers.create_importer: langchain_classic.retrievers.create_importer
      langchain.retrievers.arcee.DEPRECATED_LOOKUP: langchain_classic.retrievers.arcee.DEPRECATED_LOOKUP
      langchain.retrievers.arxiv.DEPRECATED_LOOKUP: langchain_classic.retrievers.arxiv.DEPRECATED_LOOKUP
      langchain.retrievers.azure_ai_search.DEPRECATED_LOOKUP: langchain_classic.retrievers.azure_ai_search.DEPRECATED_LOOKUP
      langchain.retrievers.bedrock.DEPRECATED_LOOKUP: langchain_classic.retrievers.bedrock.DEPRECATED_LOOKUP
      langchain.retrievers.bm25.DEPRECATED_LOOKUP: langchain_classic.retrievers.bm25.DEPRECATED_LOOKUP
      langchain.retrievers.chaindesk.DEPRECATED_LOOKUP: langchain_classic.retrievers.chaindesk.DEPRECATED_LOOKUP
      langchain.retrievers.chatgpt_plugin_retriever.DEPRECATED_LOOKUP: langchain_classic.retrievers.chatgpt_plugin_retriever.DEPRECATED_LOOKUP
      langchain.retrievers.cohere_rag_retriever.DEPRECATED_LOOKUP: langchain_classic.retrievers.cohere_rag_retriever.DEPRECATED_LOOKUP
      langchain.retrievers.databerry.DEPRECATED_LOOKUP: langchain_classic.retrievers.databerry.DEPRECATED_LOOKUP
      langchain.retrievers.docarray.DEPRECATED_LOOKUP: langchain_classic.retrievers.docarray.DEPRECATED_LOOKUP
      langchain.retrievers.document_compressors.flashrank_rerank.DEPRECATED_LOOKUP: langchain_classic.retrievers.document_compressors.flashrank_rerank.DEPRECATED_LOOKUP
      langchain.retrievers.elastic_search_bm25.DEPRECATED_LOOKUP: langchain_classic.retrievers.elastic_search_bm25.DEPRECATED_LOOKUP
      langchain.retrievers.embedchain.DEPRECATED_LOOKUP: langchain_classic.retrievers.embedchain.DEPRECATED_LOOKUP
      langchain.retrievers.google_cloud_documentai_warehouse.DEPRECATED_LOOKUP: langchain_classic.retrievers.google_cloud_documentai_warehouse.DEPRECATED_LOOKUP
      langchain.retrievers.google_vertex_ai_search.DEPRECATED_LOOKUP: langchain_classic.retrievers.google_vertex_ai_search.DEPRECATED_LOOKUP
      langchain.retrievers.kay.DEPRECATED_LOOKUP: langchain_classic.retrievers.kay.DEPRECATED_LOOKUP
      langchain.retrievers.kendra.DEPRECATED_LOOKUP: langchain_classic.retrievers.kendra.DEPRECATED_LOOKUP
      langchain.retrievers.knn.DEPRECATED_LOOKUP: langchain_classic.retrievers.knn.DEPRECATED_LOOKUP
      langchain.retrievers.llama_index.DEPRECATED_LOOKUP: langchain_classic.retrievers.llama_index.DEPRECATED_LOOKUP
      langchain.retrievers.metal.DEPRECATED_LOOKUP: langchain_classic.retrievers.metal.DEPRECATED_LOOKUP
      langchain.retrievers.milvus.DEPRECATED_LOOKUP: langchain_classic.retrievers.milvus.DEPRECATED_LOOKUP
      langchain.retrievers.outline.DEPRECATED_LOOKUP: langchain_classic.retrievers.outline.DEPRECATED_LOOKUP
      langchain.retrievers.pinecone_hybrid_search.DEPRECATED_LOOKUP: langchain_classic.retrievers.pinecone_hybrid_search.DEPRECATED_LOOKUP
      langchain.retrievers.pubmed.DEPRECATED_LOOKUP: langchain_classic.retrievers.pubmed.DEPRECATED_LOOKUP
      langchain.retrievers.pupmed.DEPRECATED_LOOKUP: langchain_classic.retrievers.pupmed.DEPRECATED_LOOKUP
      langchain.retrievers.remote_retriever.DEPRECATED_LOOKUP: langchain_classic.retrievers.remote_retriever.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.astradb.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.astradb.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.chroma.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.chroma.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.dashvector.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.dashvector.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.databricks_vector_search.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.databricks_vector_search.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.deeplake.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.deeplake.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.dingo.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.dingo.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.elasticsearch.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.elasticsearch.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.milvus.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.milvus.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.mongodb_atlas.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.mongodb_atlas.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.myscale.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.myscale.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.opensearch.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.opensearch.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.pgvector.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.pgvector.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.pinecone.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.pinecone.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.qdrant.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.qdrant.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.redis.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.redis.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.supabase.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.supabase.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.tencentvectordb.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.tencentvectordb.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.timescalevector.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.timescalevector.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.vectara.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.vectara.DEPRECATED_LOOKUP
      langchain.retrievers.self_query.weaviate.DEPRECATED_LOOKUP: langchain_classic.retrievers.self_query.weaviate.DEPRECATED_LOOKUP
      langchain.retrievers.svm.DEPRECATED_LOOKUP: langchain_classic.retrievers.svm.DEPRECATED_LOOKUP
      langchain.retrievers.tavily_search_api.DEPRECATED_LOOKUP: langchain_classic.retrievers.tavily_search_api.DEPRECATED_LOOKUP
      langchain.retrievers.tfidf.DEPRECATED_LOOKUP: langchain_classic.retrievers.tfidf.DEPRECATED_LOOKUP
      langchain.retrievers.vespa_retriever.DEPRECATED_LOOKUP: langchain_classic.retrievers.vespa_retriever.DEPRECATED_LOOKUP
      langchain.retrievers.weaviate_hybrid_search.DEPRECATED_LOOKUP: langchain_classic.retrievers.weaviate_hybrid_search.DEPRECATED_LOOKUP
      langchain.retrievers.web_research.DEPRECATED_LOOKUP: langchain_classic.retrievers.web_research.DEPRECATED_LOOKUP
      langchain.retrievers.wikipedia.DEPRECATED_LOOKUP: langchain_classic.retrievers.wikipedia.DEPRECATED_LOOKUP
      langchain.retrievers.you.DEPRECATED_LOOKUP: langchain_classic.retrievers.you.DEPRECATED_LOOKUP
      langchain.retrievers.zep.DEPRECATED_LOOKUP: langchain_classic.retrievers.zep.DEPRECATED_LOOKUP
      langchain.retrievers.zilliz.DEPRECATED_LOOKUP: langchain_classic.retrievers.zilliz.DEPRECATED_LOOKUP
      langchain.schema.RUN_KEY: langchain_classic.schema.RUN_KEY
      langchain.schema.output_parser.T: langchain_classic.schema.output_parser.T
      langchain.schema.runnable.base.Input: langchain_classic.schema.runnable.base.Input
      langchain.schema.runnable.base.Other: langchain_classic.schema.runnable.base.Other
      langchain.schema.runnable.base.Output: langchain_classic.schema.runnable.base.Output
      langchain.schema.runnable.retry.U: langchain_classic.schema.runnable.retry.U
      langchain.schema.runnable.utils.Addable: langchain_classic.schema.runnable.utils.Addable
      langchain.schema.runnable.utils.Input: langchain_classic.schema.runnable.utils.Input
      langchain.schema.runnable.utils.Output: langchain_classic.schema.runnable.utils.Output
      langchain.serpapi.DEPRECATED_LOOKUP: langchain_classic.serpapi.DEPRECATED_LOOKUP
      langchain.sql_database.DEPRECATED_LOOKUP: langchain_classic.sql_database.DEPRECATED_LOOKUP
      langchain.storage.DEPRECATED_LOOKUP: langchain_classic.storage.DEPRECATED_LOOKUP
      langchain.storage.EncoderBackedStore: langchain_classic.storage.EncoderBackedStore
      langchain.storage.LocalFileStore: langchain_classic.storage.LocalFileStore
      langchain.storage.create_importer: langchain_classic.storage.create_importer
      langchain.storage.create_kv_docstore: langchain_classic.storage.create_kv_docstore
      langchain.storage.create_lc_store: langchain_classic.storage.create_lc_store
      langchain.storage.redis.DEPRECATED_LOOKUP: langchain_classic.storage.redis.DEPRECATED_LOOKUP
      langchain.storage.upstash_redis.DEPRECATED_LOOKUP: langchain_classic.storage.upstash_redis.DEPRECATED_LOOKUP
      langchain.tools.LangChainDeprecationWarning: langchain_classic.tools.LangChainDeprecationWarning
      langchain.tools.is_interactive_env: langchain_classic.tools.is_interactive_env
      langchain.tools.ainetwork.app.DEPRECATED_LOOKUP: langchain_classic.tools.ainetwork.app.DEPRECATED_LOOKUP
      langchain.tools.ainetwork.base.DEPRECATED_LOOKUP: langchain_classic.tools.ainetwork.base.DEPRECATED_LOOKUP
      langchain.tools.ainetwork.owner.DEPRECATED_LOOKUP: langchain_classic.tools.ainetwork.owner.DEPRECATED_LOOKUP
      langchain.tools.ainetwork.rule.DEPRECATED_LOOKUP: langchain_classic.tools.ainetwork.rule.DEPRECATED_LOOKUP
      langchain.tools.ainetwork.transfer.DEPRECATED_LOOKUP: langchain_classic.tools.ainetwork.transfer.DEPRECATED_LOOKUP
      langchain.tools.ainetwork.value.DEPRECATED_LOOKUP: langchain_classic.tools.ainetwork.value.DEPRECATED_LOOKUP
      langchain.tools.amadeus.DEPRECATED_LOOKUP: langchain_classic.tools.amadeus.DEPRECATED_LOOKUP
      langchain.tools.amadeus.create_importer: langchain_classic.tools.amadeus.create_importer
      langchain.tools.amadeus.base.DEPRECATED_LOOKUP: langchain_classic.tools.amadeus.base.DEPRECATED_LOOKUP
      langchain.tools.amadeus.closest_airport.DEPRECATED_LOOKUP: langchain_classic.tools.amadeus.closest_airport.DEPRECATED_LOOKUP
      langchain.tools.amadeus.flight_search.DEPRECATED_LOOKUP: langchain_classic.tools.amadeus.flight_search.DEPRECATED_LOOKUP
      langchain.tools.arxiv.tool.DEPRECATED_LOOKUP: langchain_classic.tools.arxiv.tool.DEPRECATED_LOOKUP
      langchain.tools.azure_cognitive_services.DEPRECATED_LOOKUP: langchain_classic.tools.azure_cognitive_services.DEPRECATED_LOOKUP
      langchain.tools.azure_cognitive_services.create_importer: langchain_classic.tools.azure_cognitive_services.create_importer
      langchain.tools.azure_cognitive_services.form_recognizer.DEPRECATED_LOOKUP: langchain_classic.tools.azure_cognitive_services.form_recognizer.DEPRECATED_LOOKUP
      langchain.tools.azure_cognitive_services.image_analysis.DEPRECATED_LOOKUP: langchain_classic.tools.azure_cognitive_services.image_analysis.DEPRECATED_LOOKUP
      langchain.tools.azure_cognitive_services.speech2text.DEPRECATED_LOOKUP: langchain_classic.tools.azure_cognitive_services.speech2text.DEPRECATED_LOOKUP
      langchain.tools.azure_cognitive_services.text2speech.DEPRECATED_LOOKUP: langchain_classic.tools.azure_cognitive_services.text2speech.DEPRECATED_LOOKUP
      langchain.tools.azure_cognitive_services.text_analytics_health.DEPRECATED_LOOKUP: langchain_classic.tools.azure_cognitive_services.text_analytics_health.DEPRECATED_LOOKUP
      langchain.tools.bearly.tool.DEPRECATED_LOOKUP: langchain_classic.tools.bearly.tool.DEPRECATED_LOOKUP
      langchain.tools.bing_search.DEPRECATED_LOOKUP: langchain_classic.tools.bing_search.DEPRECATED_LOOKUP
      langchain.tools.bing_search.create_importer: langchain_classic.tools.bing_search.create_importer
      langchain.tools.bing_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.bing_search.tool.DEPRECATED_LOOKUP
      langchain.tools.brave_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.brave_search.tool.DEPRECATED_LOOKUP
      langchain.tools.clickup.tool.DEPRECATED_LOOKUP: langchain_classic.tools.clickup.tool.DEPRECATED_LOOKUP
      langchain.tools.dataforseo_api_search.DEPRECATED_LOOKUP: langchain_classic.tools.dataforseo_api_search.DEPRECATED_LOOKUP
      langchain.tools.dataforseo_api_search.create_importer: langchain_classic.tools.dataforseo_api_search.create_importer
      langchain.tools.dataforseo_api_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.dataforseo_api_search.tool.DEPRECATED_LOOKUP
      langchain.tools.ddg_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.ddg_search.tool.DEPRECATED_LOOKUP
      langchain.tools.e2b_data_analysis.tool.DEPRECATED_LOOKUP: langchain_classic.tools.e2b_data_analysis.tool.DEPRECATED_LOOKUP
      langchain.tools.edenai.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.DEPRECATED_LOOKUP
      langchain.tools.edenai.create_importer: langchain_classic.tools.edenai.create_importer
      langchain.tools.edenai.audio_speech_to_text.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.audio_speech_to_text.DEPRECATED_LOOKUP
      langchain.tools.edenai.audio_text_to_speech.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.audio_text_to_speech.DEPRECATED_LOOKUP
      langchain.tools.edenai.edenai_base_tool.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.edenai_base_tool.DEPRECATED_LOOKUP
      langchain.tools.edenai.image_explicitcontent.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.image_explicitcontent.DEPRECATED_LOOKUP
      langchain.tools.edenai.image_objectdetection.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.image_objectdetection.DEPRECATED_LOOKUP
      langchain.tools.edenai.ocr_identityparser.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.ocr_identityparser.DEPRECATED_LOOKUP
      langchain.tools.edenai.ocr_invoiceparser.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.ocr_invoiceparser.DEPRECATED_LOOKUP
      langchain.tools.edenai.text_moderation.DEPRECATED_LOOKUP: langchain_classic.tools.edenai.text_moderation.DEPRECATED_LOOKUP
      langchain.tools.eleven_labs.models.DEPRECATED_LOOKUP: langchain_classic.tools.eleven_labs.models.DEPRECATED_LOOKUP
      langchain.tools.eleven_labs.text2speech.DEPRECATED_LOOKUP: langchain_classic.tools.eleven_labs.text2speech.DEPRECATED_LOOKUP
      langchain.tools.file_management.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.DEPRECATED_LOOKUP
      langchain.tools.file_management.create_importer: langchain_classic.tools.file_management.create_importer
      langchain.tools.file_management.copy.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.copy.DEPRECATED_LOOKUP
      langchain.tools.file_management.delete.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.delete.DEPRECATED_LOOKUP
      langchain.tools.file_management.file_search.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.file_search.DEPRECATED_LOOKUP
      langchain.tools.file_management.list_dir.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.list_dir.DEPRECATED_LOOKUP
      langchain.tools.file_management.move.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.move.DEPRECATED_LOOKUP
      langchain.tools.file_management.read.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.read.DEPRECATED_LOOKUP
      langchain.tools.file_management.write.DEPRECATED_LOOKUP: langchain_classic.tools.file_management.write.DEPRECATED_LOOKUP
      langchain.tools.github.tool.DEPRECATED_LOOKUP: langchain_classic.tools.github.tool.DEPRECATED_LOOKUP
      langchain.tools.gitlab.tool.DEPRECATED_LOOKUP: langchain_classic.tools.gitlab.tool.DEPRECATED_LOOKUP
      langchain.tools.gmail.DEPRECATED_LOOKUP: langchain_classic.tools.gmail.DEPRECATED_LOOKUP
      langchain.tools.gmail.create_importer: langchain_classic.tools.gmail.create_importer
      langchain.tools.gmail.base.DEPRECATED_LOOKUP: langchain_classic.tools.gmail.base.DEPRECATED_LOOKUP
      langchain.tools.gmail.create_draft.DEPRECATED_LOOKUP: langchain_classic.tools.gmail.create_draft.DEPRECATED_LOOKUP
      langchain.tools.gmail.get_message.DEPRECATED_LOOKUP: langchain_classic.tools.gmail.get_message.DEPRECATED_LOOKUP
      langchain.tools.gmail.get_thread.DEPRECATED_LOOKUP: langchain_classic.tools.gmail.get_thread.DEPRECATED_LOOKUP
      langchain.tools.gmail.search.DEPRECATED_LOOKUP: langchain_classic.tools.gmail.search.DEPRECATED_LOOKUP
      langchain.tools.gmail.send_message.DEPRECATED_LOOKUP: langchain_classic.tools.gmail.send_message.DEPRECATED_LOOKUP
      langchain.tools.golden_query.tool.DEPRECATED_LOOKUP: langchain_classic.tools.golden_query.tool.DEPRECATED_LOOKUP
      langchain.tools.google_cloud.texttospeech.DEPRECATED_LOOKUP: langchain_classic.tools.google_cloud.texttospeech.DEPRECATED_LOOKUP
      langchain.tools.google_finance.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_finance.tool.DEPRECATED_LOOKUP
      langchain.tools.google_jobs.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_jobs.tool.DEPRECATED_LOOKUP
      langchain.tools.google_lens.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_lens.tool.DEPRECATED_LOOKUP
      langchain.tools.google_places.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_places.tool.DEPRECATED_LOOKUP
      langchain.tools.google_scholar.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_scholar.tool.DEPRECATED_LOOKUP
      langchain.tools.google_search.DEPRECATED_LOOKUP: langchain_classic.tools.google_search.DEPRECATED_LOOKUP
      langchain.tools.google_search.create_importer: langchain_classic.tools.google_search.create_importer
      langchain.tools.google_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_search.tool.DEPRECATED_LOOKUP
      langchain.tools.google_serper.DEPRECATED_LOOKUP: langchain_classic.tools.google_serper.DEPRECATED_LOOKUP
      langchain.tools.google_serper.create_importer: langchain_classic.tools.google_serper.create_importer
      langchain.tools.google_serper.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_serper.tool.DEPRECATED_LOOKUP
      langchain.tools.google_trends.tool.DEPRECATED_LOOKUP: langchain_classic.tools.google_trends.tool.DEPRECATED_LOOKUP
      langchain.tools.graphql.tool.DEPRECATED_LOOKUP: langchain_classic.tools.graphql.tool.DEPRECATED_LOOKUP
      langchain.tools.human.tool.DEPRECATED_LOOKUP: langchain_classic.tools.human.tool.DEPRECATED_LOOKUP
      langchain.tools.ifttt.DEPRECATED_LOOKUP: langchain_classic.tools.ifttt.DEPRECATED_LOOKUP
      langchain.tools.interaction.tool.DEPRECATED_LOOKUP: langchain_classic.tools.interaction.tool.DEPRECATED_LOOKUP
      langchain.tools.jira.tool.DEPRECATED_LOOKUP: langchain_classic.tools.jira.tool.DEPRECATED_LOOKUP
      langchain.tools.json.tool.DEPRECATED_LOOKUP: langchain_classic.tools.json.tool.DEPRECATED_LOOKUP
      langchain.tools.memorize.tool.DEPRECATED_LOOKUP: langchain_classic.tools.memorize.tool.DEPRECATED_LOOKUP
      langchain.tools.merriam_webster.tool.DEPRECATED_LOOKUP: langchain_classic.tools.merriam_webster.tool.DEPRECATED_LOOKUP
      langchain.tools.metaphor_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.metaphor_search.tool.DEPRECATED_LOOKUP
      langchain.tools.multion.DEPRECATED_LOOKUP: langchain_classic.tools.multion.DEPRECATED_LOOKUP
      langchain.tools.multion.create_importer: langchain_classic.tools.multion.create_importer
      langchain.tools.multion.close_session.DEPRECATED_LOOKUP: langchain_classic.tools.multion.close_session.DEPRECATED_LOOKUP
      langchain.tools.multion.create_session.DEPRECATED_LOOKUP: langchain_classic.tools.multion.create_session.DEPRECATED_LOOKUP
      langchain.tools.multion.update_session.DEPRECATED_LOOKUP: langchain_classic.tools.multion.update_session.DEPRECATED_LOOKUP
      langchain.tools.nasa.tool.DEPRECATED_LOOKUP: langchain_classic.tools.nasa.tool.DEPRECATED_LOOKUP
      langchain.tools.nuclia.tool.DEPRECATED_LOOKUP: langchain_classic.tools.nuclia.tool.DEPRECATED_LOOKUP
      langchain.tools.office365.DEPRECATED_LOOKUP: langchain_classic.tools.office365.DEPRECATED_LOOKUP
      langchain.tools.office365.create_importer: langchain_classic.tools.office365.create_importer
      langchain.tools.office365.base.DEPRECATED_LOOKUP: langchain_classic.tools.office365.base.DEPRECATED_LOOKUP
      langchain.tools.office365.create_draft_message.DEPRECATED_LOOKUP: langchain_classic.tools.office365.create_draft_message.DEPRECATED_LOOKUP
      langchain.tools.office365.events_search.DEPRECATED_LOOKUP: langchain_classic.tools.office365.events_search.DEPRECATED_LOOKUP
      langchain.tools.office365.messages_search.DEPRECATED_LOOKUP: langchain_classic.tools.office365.messages_search.DEPRECATED_LOOKUP
      langchain.tools.office365.send_event.DEPRECATED_LOOKUP: langchain_classic.tools.office365.send_event.DEPRECATED_LOOKUP
      langchain.tools.office365.send_message.DEPRECATED_LOOKUP: langchain_classic.tools.office365.send_message.DEPRECATED_LOOKUP
      langchain.tools.openapi.utils.api_models.DEPRECATED_LOOKUP: langchain_classic.tools.openapi.utils.api_models.DEPRECATED_LOOKUP
      langchain.tools.openapi.utils.openapi_utils.DEPRECATED_LOOKUP: langchain_classic.tools.openapi.utils.openapi_utils.DEPRECATED_LOOKUP
      langchain.tools.openweathermap.tool.DEPRECATED_LOOKUP: langchain_classic.tools.openweathermap.tool.DEPRECATED_LOOKUP
      langchain.tools.playwright.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.DEPRECATED_LOOKUP
      langchain.tools.playwright.create_importer: langchain_classic.tools.playwright.create_importer
      langchain.tools.playwright.base.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.base.DEPRECATED_LOOKUP
      langchain.tools.playwright.click.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.click.DEPRECATED_LOOKUP
      langchain.tools.playwright.current_page.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.current_page.DEPRECATED_LOOKUP
      langchain.tools.playwright.extract_hyperlinks.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.extract_hyperlinks.DEPRECATED_LOOKUP
      langchain.tools.playwright.extract_text.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.extract_text.DEPRECATED_LOOKUP
      langchain.tools.playwright.get_elements.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.get_elements.DEPRECATED_LOOKUP
      langchain.tools.playwright.navigate.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.navigate.DEPRECATED_LOOKUP
      langchain.tools.playwright.navigate_back.DEPRECATED_LOOKUP: langchain_classic.tools.playwright.navigate_back.DEPRECATED_LOOKUP
      langchain.tools.plugin.DEPRECATED_LOOKUP: langchain_classic.tools.plugin.DEPRECATED_LOOKUP
      langchain.tools.powerbi.tool.DEPRECATED_LOOKUP: langchain_classic.tools.powerbi.tool.DEPRECATED_LOOKUP
      langchain.tools.pubmed.tool.DEPRECATED_LOOKUP: langchain_classic.tools.pubmed.tool.DEPRECATED_LOOKUP
      langchain.tools.reddit_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.reddit_search.tool.DEPRECATED_LOOKUP
      langchain.tools.requests.tool.DEPRECATED_LOOKUP: langchain_classic.tools.requests.tool.DEPRECATED_LOOKUP
      langchain.tools.scenexplain.tool.DEPRECATED_LOOKUP: langchain_classic.tools.scenexplain.tool.DEPRECATED_LOOKUP
      langchain.tools.searchapi.DEPRECATED_LOOKUP: langchain_classic.tools.searchapi.DEPRECATED_LOOKUP
      langchain.tools.searchapi.create_importer: langchain_classic.tools.searchapi.create_importer
      langchain.tools.searchapi.tool.DEPRECATED_LOOKUP: langchain_classic.tools.searchapi.tool.DEPRECATED_LOOKUP
      langchain.tools.searx_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.searx_search.tool.DEPRECATED_LOOKUP
      langchain.tools.shell.tool.DEPRECATED_LOOKUP: langchain_classic.tools.shell.tool.DEPRECATED_LOOKUP
      langchain.tools.slack.DEPRECATED_LOOKUP: langchain_classic.tools.slack.DEPRECATED_LOOKUP
      langchain.tools.slack.create_importer: langchain_classic.tools.slack.create_importer
      langchain.tools.slack.base.DEPRECATED_LOOKUP: langchain_classic.tools.slack.base.DEPRECATED_LOOKUP
      langchain.tools.slack.get_channel.DEPRECATED_LOOKUP: langchain_classic.tools.slack.get_channel.DEPRECATED_LOOKUP
      langchain.tools.slack.get_message.DEPRECATED_LOOKUP: langchain_classic.tools.slack.get_message.DEPRECATED_LOOKUP
      langchain.tools.slack.schedule_message.DEPRECATED_LOOKUP: langchain_classic.tools.slack.schedule_message.DEPRECATED_LOOKUP
      langchain.tools.slack.send_message.DEPRECATED_LOOKUP: langchain_classic.tools.slack.send_message.DEPRECATED_LOOKUP
      langchain.tools.sleep.tool.DEPRECATED_LOOKUP: langchain_classic.tools.sleep.tool.DEPRECATED_LOOKUP
      langchain.tools.spark_sql.tool.DEPRECATED_LOOKUP: langchain_classic.tools.spark_sql.tool.DEPRECATED_LOOKUP
      langchain.tools.sql_database.tool.DEPRECATED_LOOKUP: langchain_classic.tools.sql_database.tool.DEPRECATED_LOOKUP
      langchain.tools.stackexchange.tool.DEPRECATED_LOOKUP: langchain_classic.tools.stackexchange.tool.DEPRECATED_LOOKUP
      langchain.tools.steam.tool.DEPRECATED_LOOKUP: langchain_classic.tools.steam.tool.DEPRECATED_LOOKUP
      langchain.tools.steamship_image_generation.tool.DEPRECATED_LOOKUP: langchain_classic.tools.steamship_image_generation.tool.DEPRECATED_LOOKUP
      langchain.tools.tavily_search.DEPRECATED_LOOKUP: langchain_classic.tools.tavily_search.DEPRECATED_LOOKUP
      langchain.tools.tavily_search.create_importer: langchain_classic.tools.tavily_search.create_importer
      langchain.tools.tavily_search.tool.DEPRECATED_LOOKUP: langchain_classic.tools.tavily_search.tool.DEPRECATED_LOOKUP
      langchain.tools.vectorstore.tool.DEPRECATED_LOOKUP: langchain_classic.tools.vectorstore.tool.DEPRECATED_LOOKUP
      langchain.tools.wikipedia.tool.DEPRECATED_LOOKUP: langchain_classic.tools.wikipedia.tool.DEPRECATED_LOOKUP
      langchain.tools.wolfram_alpha.tool.DEPRECATED_LOOKUP: langchain_classic.tools.wolfram_alpha.tool.DEPRECATED_LOOKUP
      langchain.tools.yahoo_finance_news.DEPRECATED_LOOKUP: langchain_classic.tools.yahoo_finance_news.DEPRECATED_LOOKUP
      langchain.tools.youtube.search.DEPRECATED_LOOKUP: langchain_classic.tools.youtube.search.DEPRECATED_LOOKUP
      langchain.tools.zapier.DEPRECATED_LOOKUP: langchain_classic.tools.zapier.DEPRECATED_LOOKUP
      langchain.tools.zapier.create_importer: langchain_classic.tools.zapier.create_importer
      langchain.tools.zapier.tool.DEPRECATED_LOOKUP: langchain_classic.tools.zapier.tool.DEPRECATED_LOOKUP
      langchain.utilities.DEPRECATED_LOOKUP: langchain_classic.utilities.DEPRECATED_LOOKUP
      langchain.utilities.create_importer: langchain_classic.utilities.create_importer
      langchain.utilities.alpha_vantage.DEPRECATED_LOOKUP: langchain_classic.utilities.alpha_vantage.DEPRECATED_LOOKUP
      langchain.utilities.anthropic.DEPRECATED_LOOKUP: langchain_classic.utilities.anthropic.DEPRECATED_LOOKUP
      langchain.utilities.apify.DEPRECATED_LOOKUP: langchain_classic.utilities.apify.DEPRECATED_LOOKUP
      langchain.utilities.arcee.DEPRECATED_LOOKUP: langchain_classic.utilities.arcee.DEPRECATED_LOOKUP
      langchain.utilities.arxiv.DEPRECATED_LOOKUP: langchain_classic.utilities.arxiv.DEPRECATED_LOOKUP
      langchain.utilities.awslambda.DEPRECATED_LOOKUP: langchain_classic.utilities.awslambda.DEPRECATED_LOOKUP
      langchain.utilities.bibtex.DEPRECATED_LOOKUP: langchain_classic.utilities.bibtex.DEPRECATED_LOOKUP
      langchain.utilities.bing_search.DEPRECATED_LOOKUP: langchain_classic.utilities.bing_search.DEPRECATED_LOOKUP
      langchain.utilities.brave_search.DEPRECATED_LOOKUP: langchain_classic.utilities.brave_search.DEPRECATED_LOOKUP
      langchain.utilities.clickup.DEPRECATED_LOOKUP: langchain_classic.utilities.clickup.DEPRECATED_LOOKUP
      langchain.utilities.dalle_image_generator.DEPRECATED_LOOKUP: langchain_classic.utilities.dalle_image_generator.DEPRECATED_LOOKUP
      langchain.utilities.dataforseo_api_search.DEPRECATED_LOOKUP: langchain_classic.utilities.dataforseo_api_search.DEPRECATED_LOOKUP
      langchain.utilities.duckduckgo_search.DEPRECATED_LOOKUP: langchain_classic.utilities.duckduckgo_search.DEPRECATED_LOOKUP
      langchain.utilities.github.DEPRECATED_LOOKUP: langchain_classic.utilities.github.DEPRECATED_LOOKUP
      langchain.utilities.gitlab.DEPRECATED_LOOKUP: langchain_classic.utilities.gitlab.DEPRECATED_LOOKUP
      langchain.utilities.golden_query.DEPRECATED_LOOKUP: langchain_classic.utilities.golden_query.DEPRECATED_LOOKUP
      langchain.utilities.google_finance.DEPRECATED_LOOKUP: langchain_classic.utilities.google_finance.DEPRECATED_LOOKUP
      langchain.utilities.google_jobs.DEPRECATED_LOOKUP: langchain_classic.utilities.google_jobs.DEPRECATED_LOOKUP
      langchain.utilities.google_lens.DEPRECATED_LOOKUP: langchain_classic.utilities.google_lens.DEPRECATED_LOOKUP
      langchain.utilities.google_places_api.DEPRECATED_LOOKUP: langchain_classic.utilities.google_places_api.DEPRECATED_LOOKUP
      langchain.utilities.google_scholar.DEPRECATED_LOOKUP: langchain_classic.utilities.google_scholar.DEPRECATED_LOOKUP
      langchain.utilities.google_search.DEPRECATED_LOOKUP: langchain_classic.utilities.google_search.DEPRECATED_LOOKUP
      langchain.utilities.google_serper.DEPRECATED_LOOKUP: langchain_classic.utilities.google_serper.DEPRECATED_LOOKUP
      langchain.utilities.google_trends.DEPRECATED_LOOKUP: langchain_classic.utilities.google_trends.DEPRECATED_LOOKUP
      langchain.utilities.graphql.DEPRECATED_LOOKUP: langchain_classic.utilities.graphql.DEPRECATED_LOOKUP
      langchain.utilities.jira.DEPRECATED_LOOKUP: langchain_classic.utilities.jira.DEPRECATED_LOOKUP
      langchain.utilities.max_compute.DEPRECATED_LOOKUP: langchain_classic.utilities.max_compute.DEPRECATED_LOOKUP
      langchain.utilities.merriam_webster.DEPRECATED_LOOKUP: langchain_classic.utilities.merriam_webster.DEPRECATED_LOOKUP
      langchain.utilities.metaphor_search.DEPRECATED_LOOKUP: langchain_classic.utilities.metaphor_search.DEPRECATED_LOOKUP
      langchain.utilities.nasa.DEPRECATED_LOOKUP: langchain_classic.utilities.nasa.DEPRECATED_LOOKUP
      langchain.utilities.opaqueprompts.DEPRECATED_LOOKUP: langchain_classic.utilities.opaqueprompts.DEPRECATED_LOOKUP
      langchain.utilities.openapi.DEPRECATED_LOOKUP: langchain_classic.utilities.openapi.DEPRECATED_LOOKUP
      langchain.utilities.openweathermap.DEPRECATED_LOOKUP: langchain_classic.utilities.openweathermap.DEPRECATED_LOOKUP
      langchain.utilities.outline.DEPRECATED_LOOKUP: langchain_classic.utilities.outline.DEPRECATED_LOOKUP
      langchain.utilities.portkey.DEPRECATED_LOOKUP: langchain_classic.utilities.portkey.DEPRECATED_LOOKUP
      langchain.utilities.powerbi.DEPRECATED_LOOKUP: langchain_classic.utilities.powerbi.DEPRECATED_LOOKUP
      langchain.utilities.pubmed.DEPRECATED_LOOKUP: langchain_classic.utilities.pubmed.DEPRECATED_LOOKUP
      langchain.utilities.reddit_search.DEPRECATED_LOOKUP: langchain_classic.utilities.reddit_search.DEPRECATED_LOOKUP
      langchain.utilities.redis.DEPRECATED_LOOKUP: langchain_classic.utilities.redis.DEPRECATED_LOOKUP
      langchain.utilities.requests.DEPRECATED_LOOKUP: langchain_classic.utilities.requests.DEPRECATED_LOOKUP
      langchain.utilities.scenexplain.DEPRECATED_LOOKUP: langchain_classic.utilities.scenexplain.DEPRECATED_LOOKUP
      langchain.utilities.searchapi.DEPRECATED_LOOKUP: langchain_classic.utilities.searchapi.DEPRECATED_LOOKUP
      langchain.utilities.searx_search.DEPRECATED_LOOKUP: langchain_classic.utilities.searx_search.DEPRECATED_LOOKUP
      langchain.utilities.serpapi.DEPRECATED_LOOKUP: langchain_classic.utilities.serpapi.DEPRECATED_LOOKUP
      langchain.utilities.spark_sql.DEPRECATED_LOOKUP: langchain_classic.utilities.spark_sql.DEPRECATED_LOOKUP
      langchain.utilities.sql_database.DEPRECATED_LOOKUP: langchain_classic.utilities.sql_database.DEPRECATED_LOOKUP
      langchain.utilities.stackexchange.DEPRECATED_LOOKUP: langchain_classic.utilities.stackexchange.DEPRECATED_LOOKUP
      langchain.utilities.steam.DEPRECATED_LOOKUP: langchain_classic.utilities.steam.DEPRECATED_LOOKUP
      langchain.utilities.tavily_search.DEPRECATED_LOOKUP: langchain_classic.utilities.tavily_search.DEPRECATED_LOOKUP
      langchain.utilities.tensorflow_datasets.DEPRECATED_LOOKUP: langchain_classic.utilities.tensorflow_datasets.DEPRECATED_LOOKUP
      langchain.utilities.twilio.DEPRECATED_LOOKUP: langchain_classic.utilities.twilio.DEPRECATED_LOOKUP
      langchain.utilities.vertexai.DEPRECATED_LOOKUP: langchain_classic.utilities.vertexai.DEPRECATED_LOOKUP
      langchain.utilities.wikipedia.DEPRECATED_LOOKUP: langchain_classic.utilities.wikipedia.DEPRECATED_LOOKUP
      langchain.utilities.wolfram_alpha.DEPRECATED_LOOKUP: langchain_classic.utilities.wolfram_alpha.DEPRECATED_LOOKUP
      langchain.utilities.zapier.DEPRECATED_LOOKUP: langchain_classic.utilities.zapier.DEPRECATED_LOOKUP
      langchain.utils.create_importer: langchain_classic.utils.create_importer
      langchain.utils.ernie_functions.DEPRECATED_LOOKUP: langchain_classic.utils.ernie_functions.DEPRECATED_LOOKUP
      langchain.utils.openai.DEPRECATED_LOOKUP: langchain_classic.utils.openai.DEPRECATED_LOOKUP
      langchain.vectorstores.DEPRECATED_LOOKUP: langchain_classic.vectorstores.DEPRECATED_LOOKUP
      langchain.vectorstores.create_importer: langchain_classic.vectorstores.create_importer
      langchain.vectorstores.alibabacloud_opensearch.DEPRECATED_LOOKUP: langchain_classic.vectorstores.alibabacloud_opensearch.DEPRECATED_LOOKUP
      langchain.vectorstores.analyticdb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.analyticdb.DEPRECATED_LOOKUP
      langchain.vectorstores.annoy.DEPRECATED_LOOKUP: langchain_classic.vectorstores.annoy.DEPRECATED_LOOKUP
      langchain.vectorstores.astradb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.astradb.DEPRECATED_LOOKUP
      langchain.vectorstores.atlas.DEPRECATED_LOOKUP: langchain_classic.vectorstores.atlas.DEPRECATED_LOOKUP
      langchain.vectorstores.awadb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.awadb.DEPRECATED_LOOKUP
      langchain.vectorstores.azure_cosmos_db.DEPRECATED_LOOKUP: langchain_classic.vectorstores.azure_cosmos_db.DEPRECATED_LOOKUP
      langchain.vectorstores.azuresearch.DEPRECATED_LOOKUP: langchain_classic.vectorstores.azuresearch.DEPRECATED_LOOKUP
      langchain.vectorstores.bageldb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.bageldb.DEPRECATED_LOOKUP
      langchain.vectorstores.baiducloud_vector_search.DEPRECATED_LOOKUP: langchain_classic.vectorstores.baiducloud_vector_search.DEPRECATED_LOOKUP
      langchain.vectorstores.cassandra.DEPRECATED_LOOKUP: langchain_classic.vectorstores.cassandra.DEPRECATED_LOOKUP
      langchain.vectorstores.chroma.DEPRECATED_LOOKUP: langchain_classic.vectorstores.chroma.DEPRECATED_LOOKUP
      langchain.vectorstores.clarifai.DEPRECATED_LOOKUP: langchain_classic.vectorstores.clarifai.DEPRECATED_LOOKUP
      langchain.vectorstores.clickhouse.DEPRECATED_LOOKUP: langchain_classic.vectorstores.clickhouse.DEPRECATED_LOOKUP
      langchain.vectorstores.dashvector.DEPRECATED_LOOKUP: langchain_classic.vectorstores.dashvector.DEPRECATED_LOOKUP
      langchain.vectorstores.databricks_vector_search.DEPRECATED_LOOKUP: langchain_classic.vectorstores.databricks_vector_search.DEPRECATED_LOOKUP
      langchain.vectorstores.deeplake.DEPRECATED_LOOKUP: langchain_classic.vectorstores.deeplake.DEPRECATED_LOOKUP
      langchain.vectorstores.dingo.DEPRECATED_LOOKUP: langchain_classic.vectorstores.dingo.DEPRECATED_LOOKUP
      langchain.vectorstores.docarray.DEPRECATED_LOOKUP: langchain_classic.vectorstores.docarray.DEPRECATED_LOOKUP
      langchain.vectorstores.docarray.create_importer: langchain_classic.vectorstores.docarray.create_importer
      langchain.vectorstores.docarray.base.DEPRECATED_LOOKUP: langchain_classic.vectorstores.docarray.base.DEPRECATED_LOOKUP
      langchain.vectorstores.docarray.hnsw.DEPRECATED_LOOKUP: langchain_classic.vectorstores.docarray.hnsw.DEPRECATED_LOOKUP
      langchain.vectorstores.docarray.in_memory.DEPRECATED_LOOKUP: langchain_classic.vectorstores.docarray.in_memory.DEPRECATED_LOOKUP
      langchain.vectorstores.elastic_vector_search.DEPRECATED_LOOKUP: langchain_classic.vectorstores.elastic_vector_search.DEPRECATED_LOOKUP
      langchain.vectorstores.elasticsearch.DEPRECATED_LOOKUP: langchain_classic.vectorstores.elasticsearch.DEPRECATED_LOOKUP
      langchain.vectorstores.epsilla.DEPRECATED_LOOKUP: langchain_classic.vectorstores.epsilla.DEPRECATED_LOOKUP
      langchain.vectorstores.faiss.DEPRECATED_LOOKUP: langchain_classic.vectorstores.faiss.DEPRECATED_LOOKUP
      langchain.vectorstores.hippo.DEPRECATED_LOOKUP: langchain_classic.vectorstores.hippo.DEPRECATED_LOOKUP
      langchain.vectorstores.hologres.DEPRECATED_LOOKUP: langchain_classic.vectorstores.hologres.DEPRECATED_LOOKUP
      langchain.vectorstores.lancedb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.lancedb.DEPRECATED_LOOKUP
      langchain.vectorstores.llm_rails.DEPRECATED_LOOKUP: langchain_classic.vectorstores.llm_rails.DEPRECATED_LOOKUP
      langchain.vectorstores.marqo.DEPRECATED_LOOKUP: langchain_classic.vectorstores.marqo.DEPRECATED_LOOKUP
      langchain.vectorstores.matching_engine.DEPRECATED_LOOKUP: langchain_classic.vectorstores.matching_engine.DEPRECATED_LOOKUP
      langchain.vectorstores.meilisearch.DEPRECATED_LOOKUP: langchain_classic.vectorstores.meilisearch.DEPRECATED_LOOKUP
      langchain.vectorstores.milvus.DEPRECATED_LOOKUP: langchain_classic.vectorstores.milvus.DEPRECATED_LOOKUP
      langchain.vectorstores.momento_vector_index.DEPRECATED_LOOKUP: langchain_classic.vectorstores.momento_vector_index.DEPRECATED_LOOKUP
      langchain.vectorstores.mongodb_atlas.DEPRECATED_LOOKUP: langchain_classic.vectorstores.mongodb_atlas.DEPRECATED_LOOKUP
      langchain.vectorstores.myscale.DEPRECATED_LOOKUP: langchain_classic.vectorstores.myscale.DEPRECATED_LOOKUP
      langchain.vectorstores.neo4j_vector.DEPRECATED_LOOKUP: langchain_classic.vectorstores.neo4j_vector.DEPRECATED_LOOKUP
      langchain.vectorstores.nucliadb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.nucliadb.DEPRECATED_LOOKUP
      langchain.vectorstores.opensearch_vector_search.DEPRECATED_LOOKUP: langchain_classic.vectorstores.opensearch_vector_search.DEPRECATED_LOOKUP
      langchain.vectorstores.pgembedding.DEPRECATED_LOOKUP: langchain_classic.vectorstores.pgembedding.DEPRECATED_LOOKUP
      langchain.vectorstores.pgvecto_rs.DEPRECATED_LOOKUP: langchain_classic.vectorstores.pgvecto_rs.DEPRECATED_LOOKUP
      langchain.vectorstores.pgvector.DEPRECATED_LOOKUP: langchain_classic.vectorstores.pgvector.DEPRECATED_LOOKUP
      langchain.vectorstores.pinecone.DEPRECATED_LOOKUP: langchain_classic.vectorstores.pinecone.DEPRECATED_LOOKUP
      langchain.vectorstores.qdrant.DEPRECATED_LOOKUP: langchain_classic.vectorstores.qdrant.DEPRECATED_LOOKUP
      langchain.vectorstores.redis.DEPRECATED_LOOKUP: langchain_classic.vectorstores.redis.DEPRECATED_LOOKUP
      langchain.vectorstores.redis.create_importer: langchain_classic.vectorstores.redis.create_importer
      langchain.vectorstores.redis.base.DEPRECATED_LOOKUP: langchain_classic.vectorstores.redis.base.DEPRECATED_LOOKUP
      langchain.vectorstores.redis.filters.DEPRECATED_LOOKUP: langchain_classic.vectorstores.redis.filters.DEPRECATED_LOOKUP
      langchain.vectorstores.redis.schema.DEPRECATED_LOOKUP: langchain_classic.vectorstores.redis.schema.DEPRECATED_LOOKUP
      langchain.vectorstores.rocksetdb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.rocksetdb.DEPRECATED_LOOKUP
      langchain.vectorstores.scann.DEPRECATED_LOOKUP: langchain_classic.vectorstores.scann.DEPRECATED_LOOKUP
      langchain.vectorstores.semadb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.semadb.DEPRECATED_LOOKUP
      langchain.vectorstores.singlestoredb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.singlestoredb.DEPRECATED_LOOKUP
      langchain.vectorstores.sklearn.DEPRECATED_LOOKUP: langchain_classic.vectorstores.sklearn.DEPRECATED_LOOKUP
      langchain.vectorstores.sqlitevss.DEPRECATED_LOOKUP: langchain_classic.vectorstores.sqlitevss.DEPRECATED_LOOKUP
      langchain.vectorstores.starrocks.DEPRECATED_LOOKUP: langchain_classic.vectorstores.starrocks.DEPRECATED_LOOKUP
      langchain.vectorstores.supabase.DEPRECATED_LOOKUP: langchain_classic.vectorstores.supabase.DEPRECATED_LOOKUP
      langchain.vectorstores.tair.DEPRECATED_LOOKUP: langchain_classic.vectorstores.tair.DEPRECATED_LOOKUP
      langchain.vectorstores.tencentvectordb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.tencentvectordb.DEPRECATED_LOOKUP
      langchain.vectorstores.tiledb.DEPRECATED_LOOKUP: langchain_classic.vectorstores.tiledb.DEPRECATED_LOOKUP
      langchain.vectorstores.timescalevector.DEPRECATED_LOOKUP: langchain_classic.vectorstores.timescalevector.DEPRECATED_LOOKUP
      langchain.vectorstores.typesense.DEPRECATED_LOOKUP: langchain_classic.vectorstores.typesense.DEPRECATED_LOOKUP
      langchain.vectorstores.usearch.DEPRECATED_LOOKUP: langchain_classic.vectorstores.usearch.DEPRECATED_LOOKUP
      langchain.vectorstores.utils.DEPRECATED_LOOKUP: langchain_classic.vectorstores.utils.DEPRECATED_LOOKUP
      langchain.vectorstores.vald.DEPRECATED_LOOKUP: langchain_classic.vectorstores.vald.DEPRECATED_LOOKUP
      langchain.vectorstores.vearch.DEPRECATED_LOOKUP: langchain_classic.vectorstores.vearch.DEPRECATED_LOOKUP
      langchain.vectorstores.vectara.DEPRECATED_LOOKUP: langchain_classic.vectorstores.vectara.DEPRECATED_LOOKUP
      langchain.vectorstores.vespa.DEPRECATED_LOOKUP: langchain_classic.vectorstores.vespa.DEPRECATED_LOOKUP
      langchain.vectorstores.weaviate.DEPRECATED_LOOKUP: langchain_classic.vectorstores.weaviate.DEPRECATED_LOOKUP
      langchain.vectorstores.xata.DEPRECATED_LOOKUP: langchain_classic.vectorstores.xata.DEPRECATED_LOOKUP
      langchain.vectorstores.yellowbrick.DEPRECATED_LOOKUP: langchain_classic.vectorstores.yellowbrick.DEPRECATED_LOOKUP
      langchain.vectorstores.zep.DEPRECATED_LOOKUP: langchain_classic.vectorstores.zep.DEPRECATED_LOOKUP
      langchain.vectorstores.zilliz.DEPRECATED_LOOKUP: langchain_classic.vectorstores.zilliz.DEPRECATED_LOOKUP
      langchain_core.utils.pydantic.get_pydantic_major_version: langchain_classic.utils.pydantic.get_pydantic_major_version
  - name: forwarders
    summary: What only passed a call on becomes what it called.
    source: In langchain 0.3.27 or langchain 1.7.1, the old definition does nothing else, and leaves its arguments unchanged.
    symbols:
      langchain_community.chat_models.azureml_endpoint.LlamaChatContentFormatter: langchain_community.chat_models.azureml_endpoint.CustomOpenAIChatContentFormatter
      langchain_community.retrievers.milvus.MilvusRetreiver: langchain_community.retrievers.milvus.MilvusRetriever
      langchain_community.retrievers.zilliz.ZillizRetreiver: langchain_community.retrievers.zilliz.ZillizRetriever
      langchain_community.tools.StdInInquireTool: langchain_community.tools.HumanInputRun
      langchain_community.tools.ddg_search.tool.DuckDuckGoSearchTool: langchain_community.tools.ddg_search.tool.DuckDuckGoSearchRun
      langchain_community.tools.interaction.tool.StdInInquireTool: langchain_community.tools.human.tool.HumanInputRun
    members:
      SQLDatabase:
        get_table_names: {to: get_usable_table_names}
      ZapierToolkit:
        get_tools: {call: $self.tools}
      SQLChatMessageHistory:
        Session: {to: session_maker, unsure: {refuse: receiver_not_known}}
      DeepLake:
        delete_dataset: {to: delete, defaults: {delete_all: 'True'}, unsure: {refuse: receiver_not_known}}
      ChatPromptTemplate_and_others:
        from_strings: {to: from_messages, keywords: {string_messages: messages}, unsure: {refuse: receiver_not_known}}
  - name: moves
    summary: Definitions have a new place or a new name.
    source: In langchain 1.7.1 it is new there, and has the old code or description, or the library points to it.
    symbols:
      langchain.chains.graph_qa.neptune_cypher.INTERMEDIATE_STEPS_KEY: langchain_classic.chains.elasticsearch_database.base.INTERMEDIATE_STEPS_KEY
      langchain.chains.graph_qa.neptune_sparql.INTERMEDIATE_STEPS_KEY: langchain_classic.chains.elasticsearch_database.base.INTERMEDIATE_STEPS_KEY
      langchain.schema.BaseMemory: langchain_classic.base_memory.BaseMemory
      langchain.schema.Memory: langchain_classic.base_memory.BaseMemory
      langchain_community.chains.graph_qa.neptune_cypher.INTERMEDIATE_STEPS_KEY: langchain_classic.chains.elasticsearch_database.base.INTERMEDIATE_STEPS_KEY
      langchain_community.chains.graph_qa.neptune_sparql.INTERMEDIATE_STEPS_KEY: langchain_classic.chains.elasticsearch_database.base.INTERMEDIATE_STEPS_KEY
      langchain_core.messages.content_blocks.convert_to_openai_data_block: langchain_core.messages.block_translators.openai.convert_to_openai_data_block
    members:
      BasePromptTemplate_and_others_2:
        dict: {to: asdict}
  - name: properties
    summary: Methods that became properties, and the other way round.
    source: The signatures of langchain 1.7.1.
    members:
      BaseMessage_and_others:
        text: {call: $self.text, unsure: {refuse: receiver_not_known}}
  - name: parameters
    summary: Parameters were renamed, moved or removed.
    source: The signatures of langchain 1.7.1.
    calls:
      langchain.chat_models.base.BaseChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain.tools.BaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.agent_toolkits.nla.tool.NLATool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.agent_toolkits.openapi.planner.RequestsDeleteToolWithParsing: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.agent_toolkits.openapi.planner.RequestsGetToolWithParsing: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.agent_toolkits.openapi.planner.RequestsPatchToolWithParsing: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.agent_toolkits.openapi.planner.RequestsPostToolWithParsing: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.agent_toolkits.openapi.planner.RequestsPutToolWithParsing: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.callbacks.openai_info.get_openai_token_cost_for_model: {signature: [model_name, num_tokens, is_completion], keywords: {is_completion: {refuse: parameter_removed}}}
      langchain_community.callbacks.openai_info.standardize_model_name: {signature: [model_name, is_completion], keywords: {is_completion: {refuse: parameter_removed}}}
      langchain_community.chat_message_histories.SQLChatMessageHistory: {signature: [session_id, connection_string, table_name, session_id_field_name, custom_message_converter, connection, engine_args, async_mode], keywords: {connection_string: connection}, by_keyword: connection_string}
      langchain_community.chat_message_histories.sql.SQLChatMessageHistory: {signature: [session_id, connection_string, table_name, session_id_field_name, custom_message_converter, connection, engine_args, async_mode], keywords: {connection_string: connection}, by_keyword: connection_string}
      langchain_community.chat_models.ChatAnyscale: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatBaichuan: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatCoze: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatDeepInfra: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatEdenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatEverlyAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatFriendli: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatGooglePalm: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatHunyuan: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatJavelinAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatKinetica: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatKonko: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatLlamaCpp: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatMLX: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatMLflowAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatMaritalk: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatMlflow: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatNebula: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatOCIGenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatOCIModelDeployment: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatOCIModelDeploymentTGI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatOCIModelDeploymentVLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatOctoAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatOutlines: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatPremAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatReka: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatSnowflakeCortex: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatSparkLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatTongyi: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatYandexGPT: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatYi: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatYuan2: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ChatZhipuAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ErnieBotChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.FakeListChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.GPTRouter: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.HumanInputChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.JinaChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.LlamaEdgeChatService: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.MiniMaxChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.MoonshotChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.PaiEasChatEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.PromptLayerChatOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.QianfanChatEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.VolcEngineMaasChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.anyscale.ChatAnyscale: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.azureml_endpoint.AzureMLChatOnlineEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.baichuan.ChatBaichuan: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.baidu_qianfan_endpoint.QianfanChatEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.coze.ChatCoze: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.dappier.ChatDappierAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.deepinfra.ChatDeepInfra: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.edenai.ChatEdenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.ernie.ErnieBotChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.everlyai.ChatEverlyAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.fake.FakeListChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.fake.FakeMessagesListChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.friendli.ChatFriendli: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.google_palm.ChatGooglePalm: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.gpt_router.GPTRouter: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.human.HumanInputChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.hunyuan.ChatHunyuan: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.javelin_ai_gateway.ChatJavelinAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.jinachat.JinaChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.kinetica.ChatKinetica: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.konko.ChatKonko: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.llama_edge.LlamaEdgeChatService: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.llamacpp.ChatLlamaCpp: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.maritalk.ChatMaritalk: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.minimax.MiniMaxChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.mlflow.ChatMlflow: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.mlflow_ai_gateway.ChatMLflowAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.mlx.ChatMLX: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.moonshot.MoonshotChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.oci_data_science.ChatOCIModelDeployment: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentTGI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.oci_data_science.ChatOCIModelDeploymentVLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.oci_generative_ai.ChatOCIGenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.octoai.ChatOctoAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.openai.ChatOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.outlines.ChatOutlines: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.pai_eas_endpoint.PaiEasChatEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.premai.ChatPremAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.promptlayer_openai.PromptLayerChatOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.reka.ChatReka: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.snowflake.ChatSnowflakeCortex: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.sparkllm.ChatSparkLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.symblai_nebula.ChatNebula: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.tongyi.ChatTongyi: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.volcengine_maas.VolcEngineMaasChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.writer.ChatWriter: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.yandex.ChatYandexGPT: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.yi.ChatYi: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.yuan2.ChatYuan2: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.chat_models.zhipuai.ChatZhipuAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.embeddings.SelfHostedEmbeddings: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.embeddings.SelfHostedHuggingFaceEmbeddings: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.embeddings.SelfHostedHuggingFaceInstructEmbeddings: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.embeddings.self_hosted.SelfHostedEmbeddings: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceEmbeddings: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.embeddings.self_hosted_hugging_face.SelfHostedHuggingFaceInstructEmbeddings: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.AI21: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.AlephAlpha: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.AmazonAPIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Anthropic: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Anyscale: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Aphrodite: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Arcee: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Aviary: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.AzureMLOnlineEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.AzureOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.BaichuanLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Banana: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.BaseLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Beam: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Bedrock: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.BigdlLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.CTransformers: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.CTranslate2: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.CerebriumAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ChatGLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Clarifai: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Cohere: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Databricks: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.DeepInfra: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.DeepSparse: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.EdenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.FakeListLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Fireworks: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ForefrontAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Friendli: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.GPT4All: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.GooglePalm: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.GooseAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.GradientLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.HuggingFaceEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.HuggingFaceHub: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.HuggingFacePipeline: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.HuggingFaceTextGenInference: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.HumanInputLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.IpexLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.JavelinAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.KoboldApiLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Konko: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.LlamaCpp: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Llamafile: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.MLXPipeline: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ManifestWrapper: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Minimax: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Mlflow: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.MlflowAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Modal: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.MosaicML: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.NIBittensorLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.NLPCloud: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Nebula: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OCIGenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OCIModelDeploymentLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OCIModelDeploymentTGI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OCIModelDeploymentVLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OctoAIEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Ollama: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OpaquePrompts: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OpenAIChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OpenLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.OpenLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Outlines: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.PaiEasEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Petals: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.PipelineAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Predibase: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.PredictionGuard: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.PromptLayerOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.PromptLayerOpenAIChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.QianfanLLMEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.RWKV: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Replicate: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.SagemakerEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.SambaNovaCloud: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.SambaStudio: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.SelfHostedHuggingFaceLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.SelfHostedPipeline: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.SparkLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.StochasticAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.TextGen: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Together: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Tongyi: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.VLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.VLLMOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.VolcEngineMaasLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.WatsonxLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Writer: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Xinference: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.YandexGPT: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.YiLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.You: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.Yuan2: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ai21.AI21: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.aleph_alpha.AlephAlpha: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.amazon_api_gateway.AmazonAPIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.anthropic.Anthropic: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.anyscale.Anyscale: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.aphrodite.Aphrodite: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.arcee.Arcee: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.aviary.Aviary: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.azureml_endpoint.AzureMLOnlineEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.baichuan.BaichuanLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.baidu_qianfan_endpoint.QianfanLLMEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.bananadev.Banana: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.beam.Beam: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.bedrock.Bedrock: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.bigdl_llm.BigdlLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.bittensor.NIBittensorLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.cerebriumai.CerebriumAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.chatglm.ChatGLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.chatglm3.ChatGLM3: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.clarifai.Clarifai: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.cloudflare_workersai.CloudflareWorkersAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.cohere.Cohere: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ctransformers.CTransformers: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ctranslate2.CTranslate2: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.databricks.Databricks: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.deepinfra.DeepInfra: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.deepsparse.DeepSparse: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.edenai.EdenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.exllamav2.ExLlamaV2: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.fake.FakeListLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.fake.FakeStreamingListLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.fireworks.Fireworks: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.forefrontai.ForefrontAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.friendli.Friendli: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.google_palm.GooglePalm: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.gooseai.GooseAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.gpt4all.GPT4All: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.gradient_ai.GradientLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.huggingface_endpoint.HuggingFaceEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.huggingface_hub.HuggingFaceHub: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.huggingface_pipeline.HuggingFacePipeline: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.huggingface_text_gen_inference.HuggingFaceTextGenInference: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.human.HumanInputLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ipex_llm.IpexLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.javelin_ai_gateway.JavelinAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.koboldai.KoboldApiLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.konko.Konko: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.layerup_security.LayerupSecurity: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.llamacpp.LlamaCpp: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.llamafile.Llamafile: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.manifest.ManifestWrapper: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.minimax.Minimax: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.mlflow.Mlflow: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.mlflow_ai_gateway.MlflowAIGateway: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.mlx_pipeline.MLXPipeline: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.modal.Modal: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.moonshot.Moonshot: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.mosaicml.MosaicML: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.nlpcloud.NLPCloud: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentTGI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.oci_data_science_model_deployment_endpoint.OCIModelDeploymentVLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.oci_generative_ai.OCIGenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.octoai_endpoint.OctoAIEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.ollama.Ollama: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.opaqueprompts.OpaquePrompts: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.openai.AzureOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.openai.BaseOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.openai.OpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.openai.OpenAIChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.openllm.OpenLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.openlm.OpenLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.outlines.Outlines: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.pai_eas_endpoint.PaiEasEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.petals.Petals: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.pipelineai.PipelineAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.predibase.Predibase: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.predictionguard.PredictionGuard: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.promptlayer_openai.PromptLayerOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.promptlayer_openai.PromptLayerOpenAIChat: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.replicate.Replicate: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.rwkv.RWKV: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.sagemaker_endpoint.SagemakerEndpoint: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.sambanova.SambaNovaCloud: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.sambanova.SambaStudio: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.self_hosted.SelfHostedPipeline: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.self_hosted_hugging_face.SelfHostedHuggingFaceLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.solar.Solar: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.sparkllm.SparkLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.stochasticai.StochasticAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.symblai_nebula.Nebula: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.textgen.TextGen: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.together.Together: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.tongyi.Tongyi: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.vllm.VLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.vllm.VLLMOpenAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.volcengine_maas.VolcEngineMaasLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.watsonxllm.WatsonxLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.writer.Writer: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.xinference.Xinference: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.yandex.YandexGPT: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.yi.YiLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.you.You: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.llms.yuan2.Yuan2: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AINAppOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AINOwnerOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AINRuleOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AINTransfer: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AINValueOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AIPluginTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ArxivQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AskNewsSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureAiServicesDocumentIntelligenceTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureAiServicesImageAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureAiServicesSpeechToTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureAiServicesTextAnalyticsForHealthTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureAiServicesTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureCogsFormRecognizerTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureCogsImageAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureCogsSpeech2TextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureCogsText2SpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.AzureCogsTextAnalyticsHealthTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.BaseGraphQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.BaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.BingSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.BingSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.BraveSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ClickTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.CogniswitchKnowledgeRequest: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.CogniswitchKnowledgeSourceFile: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.CogniswitchKnowledgeSourceURL: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.CogniswitchKnowledgeStatus: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ConneryAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.CopyFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.CurrentWebPageTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.DataheraldTextToSQL: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.DeleteFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.DuckDuckGoSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.DuckDuckGoSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.E2BDataAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenAiExplicitImageTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenAiObjectDetectionTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenAiParsingIDTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenAiParsingInvoiceTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenAiSpeechToTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenAiTextModerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenAiTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.EdenaiTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ElevenLabsText2SpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ExtractHyperlinksTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ExtractTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.FileSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GetElementsTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GmailCreateDraft: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GmailGetMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GmailGetThread: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GmailSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GmailSendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GoogleBooksQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GoogleCloudTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GoogleSerperResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.GoogleSerperRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.HumanInputRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.IFTTTWebhook: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.InfoPowerBITool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.InfoSQLDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.InfoSparkSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.JinaSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.JiraAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.JsonGetValueTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.JsonListKeysTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ListDirectoryTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ListPowerBITool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ListSQLDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ListSparkSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.MerriamWebsterQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.MetaphorSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.MojeekSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.MoveFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.NasaAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.NavigateBackTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.NavigateTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.O365CreateDraftMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.O365SearchEmails: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.O365SearchEvents: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.O365SendEvent: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.O365SendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.OpenWeatherMapQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.PolygonAggregates: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.PolygonFinancials: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.PolygonLastQuote: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.PolygonTickerNews: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.PubmedQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.QueryCheckerTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.QueryPowerBITool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.QuerySQLCheckerTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.QuerySQLDataBaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.QuerySQLDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.QuerySparkSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ReadFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.RedditSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.RequestsDeleteTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.RequestsGetTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.RequestsPatchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.RequestsPostTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.RequestsPutTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SceneXplainTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SearchAPIResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SearchAPIRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SearxSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ShellTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SlackGetChannel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SlackGetMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SlackScheduleMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SlackSendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SleepTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.StackExchangeTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SteamWebAPIQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.SteamshipImageGenerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.StructuredTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.TavilyAnswer: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.TavilySearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.Tool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.VectorStoreQATool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.VectorStoreQAWithSourcesTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.WikipediaQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.WolframAlphaQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.WriteFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.YahooFinanceNewsTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.YouSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.YouTubeSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ZapierNLAListActions: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ZapierNLARunAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ZenGuardTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.format_tool_to_openai_function: {keywords: {tool: {refuse: parameter_removed}}}
      langchain_community.tools.ainetwork.app.AINAppOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ainetwork.base.AINBaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ainetwork.owner.AINOwnerOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ainetwork.rule.AINRuleOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ainetwork.transfer.AINTransfer: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ainetwork.value.AINValueOps: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.amadeus.AmadeusClosestAirport: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.amadeus.AmadeusFlightSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.amadeus.base.AmadeusBaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.amadeus.closest_airport.AmadeusClosestAirport: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.amadeus.flight_search.AmadeusFlightSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.arxiv.ArxivQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.arxiv.tool.ArxivQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.asknews.AskNewsSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.asknews.tool.AskNewsSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.AzureAiServicesDocumentIntelligenceTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.AzureAiServicesImageAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.AzureAiServicesSpeechToTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.AzureAiServicesTextAnalyticsForHealthTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.AzureAiServicesTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.document_intelligence.AzureAiServicesDocumentIntelligenceTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.image_analysis.AzureAiServicesImageAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.speech_to_text.AzureAiServicesSpeechToTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.text_analytics_for_health.AzureAiServicesTextAnalyticsForHealthTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_ai_services.text_to_speech.AzureAiServicesTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.AzureCogsFormRecognizerTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.AzureCogsImageAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.AzureCogsSpeech2TextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.AzureCogsText2SpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.AzureCogsTextAnalyticsHealthTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.form_recognizer.AzureCogsFormRecognizerTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.image_analysis.AzureCogsImageAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.speech2text.AzureCogsSpeech2TextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.text2speech.AzureCogsText2SpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.azure_cognitive_services.text_analytics_health.AzureCogsTextAnalyticsHealthTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.bing_search.BingSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.bing_search.BingSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.bing_search.tool.BingSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.bing_search.tool.BingSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.brave_search.tool.BraveSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.cassandra_database.tool.GetSchemaCassandraDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.cassandra_database.tool.GetTableDataCassandraDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.cassandra_database.tool.QueryCassandraDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.clickup.tool.ClickupAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeRequest: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeSourceFile: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeSourceURL: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.cogniswitch.tool.CogniswitchKnowledgeStatus: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.connery.ConneryAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.connery.tool.ConneryAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.convert_to_openai.format_tool_to_openai_function: {keywords: {tool: {refuse: parameter_removed}}}
      langchain_community.tools.dataforseo_api_search.DataForSeoAPISearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.dataforseo_api_search.DataForSeoAPISearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.dataforseo_api_search.tool.DataForSeoAPISearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.dataherald.DataheraldTextToSQL: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.dataherald.tool.DataheraldTextToSQL: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ddg_search.DuckDuckGoSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ddg_search.tool.DuckDuckGoSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ddg_search.tool.DuckDuckGoSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.e2b_data_analysis.tool.E2BDataAnalysisTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenAiExplicitImageTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenAiObjectDetectionTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenAiParsingIDTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenAiParsingInvoiceTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenAiSpeechToTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenAiTextModerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenAiTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.EdenaiTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.audio_speech_to_text.EdenAiSpeechToTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.audio_text_to_speech.EdenAiTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.edenai_base_tool.EdenaiTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.image_explicitcontent.EdenAiExplicitImageTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.image_objectdetection.EdenAiObjectDetectionTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.ocr_identityparser.EdenAiParsingIDTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.ocr_invoiceparser.EdenAiParsingInvoiceTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.edenai.text_moderation.EdenAiTextModerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.eleven_labs.ElevenLabsText2SpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.eleven_labs.text2speech.ElevenLabsText2SpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.few_shot.FewShotSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.few_shot.tool.FewShotSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.CopyFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.DeleteFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.FileSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.ListDirectoryTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.MoveFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.ReadFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.WriteFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.copy.CopyFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.delete.DeleteFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.file_search.FileSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.list_dir.ListDirectoryTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.move.MoveFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.read.ReadFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.file_management.write.WriteFileTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.github.tool.GitHubAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gitlab.tool.GitLabAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.GmailCreateDraft: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.GmailGetMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.GmailGetThread: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.GmailSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.GmailSendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.base.GmailBaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.create_draft.GmailCreateDraft: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.get_message.GmailGetMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.get_thread.GmailGetThread: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.search.GmailSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.gmail.send_message.GmailSendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.golden_query.GoldenQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.golden_query.tool.GoldenQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_books.GoogleBooksQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_cloud.GoogleCloudTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_cloud.texttospeech.GoogleCloudTextToSpeechTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_finance.GoogleFinanceQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_finance.tool.GoogleFinanceQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_jobs.GoogleJobsQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_jobs.tool.GoogleJobsQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_lens.GoogleLensQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_lens.tool.GoogleLensQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_scholar.GoogleScholarQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_scholar.tool.GoogleScholarQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_serper.GoogleSerperResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_serper.GoogleSerperRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_serper.tool.GoogleSerperResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_serper.tool.GoogleSerperRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_trends.GoogleTrendsQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.google_trends.tool.GoogleTrendsQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.graphql.tool.BaseGraphQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.human.HumanInputRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.human.tool.HumanInputRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.ifttt.IFTTTWebhook: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.jina_search.JinaSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.jina_search.tool.JinaSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.jira.tool.JiraAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.json.tool.JsonGetValueTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.json.tool.JsonListKeysTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.memorize.Memorize: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.memorize.tool.Memorize: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.merriam_webster.tool.MerriamWebsterQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.metaphor_search.MetaphorSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.metaphor_search.tool.MetaphorSearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.mojeek_search.tool.MojeekSearch: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.multion.MultionCloseSession: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.multion.MultionCreateSession: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.multion.MultionUpdateSession: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.multion.close_session.MultionCloseSession: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.multion.create_session.MultionCreateSession: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.multion.update_session.MultionUpdateSession: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.nasa.tool.NasaAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.O365CreateDraftMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.O365SearchEmails: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.O365SearchEvents: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.O365SendEvent: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.O365SendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.base.O365BaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.create_draft_message.O365CreateDraftMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.events_search.O365SearchEvents: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.messages_search.O365SearchEmails: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.send_event.O365SendEvent: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.office365.send_message.O365SendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.openai_dalle_image_generation.OpenAIDALLEImageGenerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.openai_dalle_image_generation.tool.OpenAIDALLEImageGenerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.openweathermap.OpenWeatherMapQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.openweathermap.tool.OpenWeatherMapQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.passio_nutrition_ai.NutritionAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.passio_nutrition_ai.tool.NutritionAI: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.ClickTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.CurrentWebPageTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.ExtractHyperlinksTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.ExtractTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.GetElementsTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.NavigateBackTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.NavigateTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.base.BaseBrowserTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.click.ClickTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.current_page.CurrentWebPageTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.extract_hyperlinks.ExtractHyperlinksTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.extract_text.ExtractTextTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.get_elements.GetElementsTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.navigate.NavigateTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.playwright.navigate_back.NavigateBackTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.plugin.AIPluginTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.PolygonAggregates: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.PolygonFinancials: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.PolygonLastQuote: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.PolygonTickerNews: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.aggregates.PolygonAggregates: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.financials.PolygonFinancials: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.last_quote.PolygonLastQuote: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.polygon.ticker_news.PolygonTickerNews: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.powerbi.tool.InfoPowerBITool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.powerbi.tool.ListPowerBITool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.powerbi.tool.QueryPowerBITool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.pubmed.tool.PubmedQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.reddit_search.tool.RedditSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.render.format_tool_to_openai_function: {keywords: {tool: {refuse: parameter_removed}}}
      langchain_community.tools.requests.tool.RequestsDeleteTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.requests.tool.RequestsGetTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.requests.tool.RequestsPatchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.requests.tool.RequestsPostTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.requests.tool.RequestsPutTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.riza.command.ExecJavaScript: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.riza.command.ExecPython: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.scenexplain.tool.SceneXplainTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.searchapi.SearchAPIResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.searchapi.SearchAPIRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.searchapi.tool.SearchAPIResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.searchapi.tool.SearchAPIRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.searx_search.tool.SearxSearchRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.semanticscholar.SemanticScholarQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.semanticscholar.tool.SemanticScholarQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.shell.ShellTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.shell.tool.ShellTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.SlackGetChannel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.SlackGetMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.SlackScheduleMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.SlackSendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.base.SlackBaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.get_channel.SlackGetChannel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.get_message.SlackGetMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.schedule_message.SlackScheduleMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.slack.send_message.SlackSendMessage: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.sleep.tool.SleepTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.spark_sql.tool.InfoSparkSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.spark_sql.tool.ListSparkSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.spark_sql.tool.QueryCheckerTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.spark_sql.tool.QuerySparkSQLTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.sql_database.tool.InfoSQLDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.sql_database.tool.ListSQLDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.sql_database.tool.QuerySQLCheckerTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.sql_database.tool.QuerySQLDataBaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.sql_database.tool.QuerySQLDatabaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.stackexchange.tool.StackExchangeTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.steam.tool.SteamWebAPIQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.steamship_image_generation.SteamshipImageGenerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.steamship_image_generation.tool.SteamshipImageGenerationTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.tavily_search.TavilyAnswer: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.tavily_search.TavilySearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.tavily_search.tool.TavilyAnswer: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.tavily_search.tool.TavilySearchResults: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.vectorstore.tool.VectorStoreQATool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.vectorstore.tool.VectorStoreQAWithSourcesTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.wikidata.tool.WikidataQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.wikipedia.tool.WikipediaQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.wolfram_alpha.WolframAlphaQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.wolfram_alpha.tool.WolframAlphaQueryRun: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.yahoo_finance_news.YahooFinanceNewsTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.you.YouSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.you.tool.YouSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.youtube.search.YouTubeSearchTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.zapier.ZapierNLAListActions: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.zapier.ZapierNLARunAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.zapier.tool.ZapierNLAListActions: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.zapier.tool.ZapierNLARunAction: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.zenguard.ZenGuardTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.tools.zenguard.tool.ZenGuardTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_community.utils.openai_functions.convert_pydantic_to_openai_function: {keywords: {model: {refuse: parameter_removed}, name: {refuse: parameter_removed}, description: {refuse: parameter_removed}, rm_titles: {refuse: parameter_removed}}}
      langchain_community.utils.openai_functions.convert_pydantic_to_openai_tool: {keywords: {model: {refuse: parameter_removed}, name: {refuse: parameter_removed}, description: {refuse: parameter_removed}}}
      langchain_core.language_models.BaseChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.BaseLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.FakeListChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.FakeListLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.FakeMessagesListChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.FakeStreamingListLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.GenericFakeChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.LLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.ParrotFakeChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.SimpleChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.chat_models.BaseChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.chat_models.SimpleChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.fake.FakeListLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.fake.FakeStreamingListLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.fake_chat_models.FakeChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.fake_chat_models.FakeListChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.fake_chat_models.FakeMessagesListChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.fake_chat_models.GenericFakeChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.fake_chat_models.ParrotFakeChatModel: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.llms.BaseLLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.language_models.llms.LLM: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.messages.convert_to_openai_image_block: {keywords: {content_block: {refuse: parameter_removed}}}
      langchain_core.messages.is_data_content_block: {keywords: {content_block: {refuse: parameter_removed}}}
      langchain_core.messages.trim_messages: {refuse: parameter_added, advice: Pass the new argument `max_tokens`.}
      langchain_core.messages.utils.trim_messages: {refuse: parameter_added, advice: Pass the new argument `max_tokens`.}
      langchain_core.tools.BaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.tools.StructuredTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.tools.Tool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.tools.base.BaseTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.tools.simple.Tool: {keywords: {callback_manager: {refuse: parameter_removed}}}
      langchain_core.tools.structured.StructuredTool: {keywords: {callback_manager: {refuse: parameter_removed}}}
    members:
      PromptTemplate:
        from_file: {signature: [template_file, input_variables, encoding], keywords: {input_variables: {refuse: parameter_removed}}}
      DeepLake:
        add_texts: {signature: [texts, metadatas, ids], by_keyword: ids}
        max_marginal_relevance_search: {signature: [query, k, fetch_k, lambda_mult, exec_option], keywords: {exec_option: {refuse: parameter_removed}}}
        max_marginal_relevance_search_by_vector: {signature: [embedding, k, fetch_k, lambda_mult, exec_option], keywords: {exec_option: {refuse: parameter_removed}}}
        from_texts: {signature: [texts, embedding, metadatas, ids, dataset_path], keywords: {dataset_path: {refuse: parameter_removed}}, by_keyword: ids}
      MatchingEngine:
        similarity_search: {signature: [query, k, filter], keywords: {filter: {refuse: parameter_removed}}}
        similarity_search_with_score: {signature: [query, k, filter], keywords: {query: {refuse: parameter_removed}, k: {refuse: parameter_removed}, filter: {refuse: parameter_removed}}}
        similarity_search_by_vector: {signature: [embedding, k, filter], keywords: {filter: {refuse: parameter_removed}}}
      BaseStringMessagePromptTemplate_and_others:
        from_template_file: {signature: [template_file, input_variables], keywords: {input_variables: {refuse: parameter_removed}}}
      DeepLake_and_others:
        similarity_search_with_score: {signature: [query, k], keywords: {query: {refuse: parameter_removed}, k: {refuse: parameter_removed}}}
      InMemoryBaseStore_and_others:
        ayield_keys: {signature: [prefix], by_keyword: prefix}
      LocalFileStore_and_others:
        yield_keys: {signature: [prefix], by_keyword: prefix}
  - name: defaults
    summary: Parameters have other defaults.
    source: The signatures of langchain 1.7.1.
    calls:
      langchain_community.vectorstores.falkordb_vector.FalkorDBVector: {warn: new_default_in_falkordbvector}
      langchain_core.load.load: {warn: new_default_in_load}
      langchain_core.load.loads: {warn: new_default_in_loads}
      langchain_core.load.load.Reviver: {warn: new_default_in_reviver}
      langchain_core.load.load.load: {warn: new_default_in_load}
      langchain_core.load.load.loads: {warn: new_default_in_loads}
    members:
      OpenSearchVectorSearch:
        create_index: {warn: new_default_in_create_index}
      PGVecto_rs:
        from_documents: {warn: new_default_in_from_documents}
        from_texts: {warn: new_default_in_from_texts}
      GraphCypherQAChain_and_others:
        from_llm: {warn: new_default_in_from_llm}
  - name: deprecated
    summary: Names that still work, and are deprecated.
    source: The warnings of langchain 1.7.1.
    symbols:
      langchain_community.cache.RedisVectorstore: {warn: name_deprecated, advice: Use langchain_redis.RedisVectorStore instead.}
      langchain_community.cache.SingleStoreDBSemanticCache: {warn: name_deprecated, advice: Use from langchain_singlestore import SingleStoreSemanticCache instead.}
      langchain_community.callbacks.WandbCallbackHandler: {warn: name_deprecated, advice: 'DEPRECATION: The `WandbCallbackHandler` will soon be deprecated in favor of the `WandbTracer`. Please update your code to use the `WandbTracer` instead.'}
      langchain_community.callbacks.tracers.WandbTracer: {warn: name_deprecated, advice: Use Please instantiate the WeaveTracer from `weave.integrations.langchain import WeaveTracer` .For autologging simply use `weave.init()` and log all traces from your LangChain callables. instead.}
      langchain_community.callbacks.tracers.wandb.WandbTracer: {warn: name_deprecated, advice: Use Please instantiate the WeaveTracer from `weave.integrations.langchain import WeaveTracer` .For autologging simply use `weave.init()` and log all traces from your LangChain callables. instead.}
      langchain_community.callbacks.wandb_callback.WandbCallbackHandler: {warn: name_deprecated, advice: 'DEPRECATION: The `WandbCallbackHandler` will soon be deprecated in favor of the `WandbTracer`. Please update your code to use the `WandbTracer` instead.'}
      langchain_community.chains.graph_qa.cypher.GraphCypherQAChain: {warn: name_deprecated, advice: Use langchain_neo4j.GraphCypherQAChain instead.}
      langchain_community.chains.graph_qa.cypher.construct_schema: {warn: name_deprecated, advice: Use langchain_neo4j.chains.graph_qa.cypher.construct_schema instead.}
      langchain_community.chains.graph_qa.cypher.extract_cypher: {warn: name_deprecated, advice: Use langchain_neo4j.chains.graph_qa.cypher.extract_cypher instead.}
      langchain_community.chains.graph_qa.cypher.get_function_response: {warn: name_deprecated, advice: Use langchain_neo4j.chains.graph_qa.cypher.get_function_response instead.}
      langchain_community.chains.graph_qa.cypher_utils.CypherQueryCorrector: {warn: name_deprecated, advice: Use langchain_neo4j.chains.graph_qa.cypher_utils.CypherQueryCorrector instead.}
      langchain_community.chains.natbot.NatBotChain: {warn: name_deprecated, advice: Use langchain_community.chains.natbot.NatBotChain instead.}
      langchain_community.chains.natbot.base.NatBotChain: {warn: name_deprecated, advice: Use langchain_community.chains.natbot.NatBotChain instead.}
      langchain_community.chat_message_histories.ChatMessageHistory: {warn: name_deprecated, advice: 'See the short-term memory documentation for recommended alternatives: https://docs.langchain.com/oss/python/langchain/short-term-memory'}
      langchain_community.chat_message_histories.ElasticsearchChatMessageHistory: {warn: name_deprecated, advice: Use Use langchain-elasticsearch package instead.}
      langchain_community.chat_message_histories.PostgresChatMessageHistory: {warn: name_deprecated, advice: Use from langchain_postgres import PostgresChatMessageHistory; instead.}
      langchain_community.chat_message_histories.SingleStoreDBChatMessageHistory: {warn: name_deprecated, advice: Use from langchain_singlestore import SingleStoreChatMessageHistory instead.}
      langchain_community.chat_message_histories.elasticsearch.ElasticsearchChatMessageHistory: {warn: name_deprecated, advice: Use Use langchain-elasticsearch package instead.}
      langchain_community.chat_message_histories.in_memory.ChatMessageHistory: {warn: name_deprecated, advice: 'See the short-term memory documentation for recommended alternatives: https://docs.langchain.com/oss/python/langchain/short-term-memory'}
      langchain_community.chat_message_histories.postgres.PostgresChatMessageHistory: {warn: name_deprecated, advice: Use from langchain_postgres import PostgresChatMessageHistory; instead.}
      langchain_community.chat_message_histories.singlestoredb.SingleStoreDBChatMessageHistory: {warn: name_deprecated, advice: Use from langchain_singlestore import SingleStoreChatMessageHistory instead.}
      langchain_community.chat_models.azureml_endpoint.LlamaContentFormatter: {warn: name_deprecated, advice: '`LlamaContentFormatter` is deprecated for chat models. Use `CustomOpenAIContentFormatter` instead.'}
      langchain_community.document_loaders.ApifyDatasetLoader: {warn: name_deprecated, advice: Use langchain_apify.ApifyDatasetLoader instead.}
      langchain_community.document_loaders.AstraDBLoader: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBLoader instead.}
      langchain_community.document_loaders.AzureBlobStorageContainerLoader: {warn: name_deprecated, advice: Use langchain_azure_storage.document_loaders.AzureBlobStorageLoader instead.}
      langchain_community.document_loaders.AzureBlobStorageFileLoader: {warn: name_deprecated, advice: Use langchain_azure_storage.document_loaders.AzureBlobStorageLoader instead.}
      langchain_community.document_loaders.BigQueryLoader: {warn: name_deprecated, advice: Use langchain_google_community.BigQueryLoader instead.}
      langchain_community.document_loaders.DocugamiLoader: {warn: name_deprecated, advice: Use docugami_langchain.DocugamiLoader instead.}
      langchain_community.document_loaders.GCSDirectoryLoader: {warn: name_deprecated, advice: Use langchain_google_community.GCSDirectoryLoader instead.}
      langchain_community.document_loaders.GCSFileLoader: {warn: name_deprecated, advice: Use langchain_google_community.GCSFileLoader instead.}
      langchain_community.document_loaders.GoogleDriveLoader: {warn: name_deprecated, advice: Use langchain_google_community.GoogleDriveLoader instead.}
      langchain_community.document_loaders.GoogleSpeechToTextLoader: {warn: name_deprecated, advice: Use langchain_google_community.SpeechToTextLoader instead.}
      langchain_community.document_loaders.OracleAutonomousDatabaseLoader: {warn: name_deprecated, advice: Use from langchain_oracledb.document_loaders import OracleAutonomousDatabaseLoader; instead.}
      langchain_community.document_loaders.OracleDocLoader: {warn: name_deprecated, advice: Use from langchain_oracledb.document_loaders import OracleDocLoader; instead.}
      langchain_community.document_loaders.OracleTextSplitter: {warn: name_deprecated, advice: Use from langchain_oracledb.document_loaders import OracleTextSplitter; instead.}
      langchain_community.document_loaders.UnstructuredAPIFileIOLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_loaders.UnstructuredAPIFileLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_loaders.UnstructuredFileIOLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_loaders.UnstructuredFileLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_loaders.apify_dataset.ApifyDatasetLoader: {warn: name_deprecated, advice: Use langchain_apify.ApifyDatasetLoader instead.}
      langchain_community.document_loaders.astradb.AstraDBLoader: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBLoader instead.}
      langchain_community.document_loaders.azure_blob_storage_container.AzureBlobStorageContainerLoader: {warn: name_deprecated, advice: Use langchain_azure_storage.document_loaders.AzureBlobStorageLoader instead.}
      langchain_community.document_loaders.azure_blob_storage_file.AzureBlobStorageFileLoader: {warn: name_deprecated, advice: Use langchain_azure_storage.document_loaders.AzureBlobStorageLoader instead.}
      langchain_community.document_loaders.bigquery.BigQueryLoader: {warn: name_deprecated, advice: Use langchain_google_community.BigQueryLoader instead.}
      langchain_community.document_loaders.docugami.DocugamiLoader: {warn: name_deprecated, advice: Use docugami_langchain.DocugamiLoader instead.}
      langchain_community.document_loaders.gcs_directory.GCSDirectoryLoader: {warn: name_deprecated, advice: Use langchain_google_community.GCSDirectoryLoader instead.}
      langchain_community.document_loaders.gcs_file.GCSFileLoader: {warn: name_deprecated, advice: Use langchain_google_community.GCSFileLoader instead.}
      langchain_community.document_loaders.google_speech_to_text.GoogleSpeechToTextLoader: {warn: name_deprecated, advice: Use langchain_google_community.SpeechToTextLoader instead.}
      langchain_community.document_loaders.googledrive.GoogleDriveLoader: {warn: name_deprecated, advice: Use langchain_google_community.GoogleDriveLoader instead.}
      langchain_community.document_loaders.oracleadb_loader.OracleAutonomousDatabaseLoader: {warn: name_deprecated, advice: Use from langchain_oracledb.document_loaders import OracleAutonomousDatabaseLoader; instead.}
      langchain_community.document_loaders.oracleai.OracleDocLoader: {warn: name_deprecated, advice: Use from langchain_oracledb.document_loaders import OracleDocLoader; instead.}
      langchain_community.document_loaders.oracleai.OracleTextSplitter: {warn: name_deprecated, advice: Use from langchain_oracledb.document_loaders import OracleTextSplitter; instead.}
      langchain_community.document_loaders.parsers.DocAIParser: {warn: name_deprecated, advice: Use langchain_google_community.DocAIParser instead.}
      langchain_community.document_loaders.parsers.docai.DocAIParser: {warn: name_deprecated, advice: Use langchain_google_community.DocAIParser instead.}
      langchain_community.document_loaders.parsers.pdf.DocumentIntelligenceParser: {warn: name_deprecated, advice: langchain_community.document_loaders.parsers.pdf.DocumentIntelligenceParserand langchain_community.document_loaders.pdf.DocumentIntelligenceLoader are deprecated. Please upgrade to langchain_community.document_loaders.DocumentIntelligenceLoader for any file parsing purpose using Azure Document Intelligence service.}
      langchain_community.document_loaders.unstructured.UnstructuredAPIFileIOLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_loaders.unstructured.UnstructuredAPIFileLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_loaders.unstructured.UnstructuredFileIOLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_loaders.unstructured.UnstructuredFileLoader: {warn: name_deprecated, advice: Use langchain_unstructured.UnstructuredLoader instead.}
      langchain_community.document_transformers.GoogleTranslateTransformer: {warn: name_deprecated, advice: Use langchain_google_community.DocAIParser instead.}
      langchain_community.document_transformers.google_translate.GoogleTranslateTransformer: {warn: name_deprecated, advice: Use langchain_google_community.DocAIParser instead.}
      langchain_community.embeddings.AzureOpenAIEmbeddings: {warn: name_deprecated, advice: Use langchain_openai.AzureOpenAIEmbeddings instead.}
      langchain_community.embeddings.BedrockEmbeddings: {warn: name_deprecated, advice: Use langchain_aws.BedrockEmbeddings instead.}
      langchain_community.embeddings.ClovaEmbeddings: {warn: name_deprecated, advice: Use langchain_community.ClovaXEmbeddings instead.}
      langchain_community.embeddings.CohereEmbeddings: {warn: name_deprecated, advice: Use langchain_cohere.CohereEmbeddings instead.}
      langchain_community.embeddings.DatabricksEmbeddings: {warn: name_deprecated, advice: Use databricks_langchain.DatabricksEmbeddings instead.}
      langchain_community.embeddings.ElasticsearchEmbeddings: {warn: name_deprecated, advice: Use Use class in langchain-elasticsearch package instead.}
      langchain_community.embeddings.ErnieEmbeddings: {warn: name_deprecated, advice: Use langchain_community.embeddings.QianfanEmbeddingsEndpoint instead.}
      langchain_community.embeddings.GigaChatEmbeddings: {warn: name_deprecated, advice: Use langchain_gigachat.GigaChatEmbeddings instead.}
      langchain_community.embeddings.HuggingFaceBgeEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.HuggingFaceEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.HuggingFaceHubEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEndpointEmbeddings instead.}
      langchain_community.embeddings.HuggingFaceInferenceAPIEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEndpointEmbeddings instead.}
      langchain_community.embeddings.HuggingFaceInstructEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.HypotheticalDocumentEmbedder: {warn: name_deprecated, advice: Using a deprecated class. Please use `from langchain_classic.chains import HypotheticalDocumentEmbedder` instead}
      langchain_community.embeddings.MlflowAIGatewayEmbeddings: {warn: name_deprecated, advice: '`MlflowAIGatewayEmbeddings` is deprecated. Use `MlflowEmbeddings` or `DatabricksEmbeddings` instead.'}
      langchain_community.embeddings.NeMoEmbeddings: {warn: name_deprecated, advice: Directly instantiating a NeMoEmbeddings from langchain-community is deprecated. Please use langchain-nvidia-ai-endpoints NVIDIAEmbeddings interface.}
      langchain_community.embeddings.OllamaEmbeddings: {warn: name_deprecated, advice: Use langchain_ollama.OllamaEmbeddings instead.}
      langchain_community.embeddings.OpenAIEmbeddings: {warn: name_deprecated, advice: Use langchain_openai.OpenAIEmbeddings instead.}
      langchain_community.embeddings.OracleEmbeddings: {warn: name_deprecated, advice: Use from langchain_oracledb.embeddings import OracleEmbeddings; instead.}
      langchain_community.embeddings.SambaStudioEmbeddings: {warn: name_deprecated, advice: Use langchain_sambanova.SambaStudioEmbeddings instead.}
      langchain_community.embeddings.SentenceTransformerEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.SolarEmbeddings: {warn: name_deprecated, advice: Use langchain_upstage.ChatUpstage instead.}
      langchain_community.embeddings.VertexAIEmbeddings: {warn: name_deprecated, advice: Use langchain_google_vertexai.VertexAIEmbeddings instead.}
      langchain_community.embeddings.VoyageEmbeddings: {warn: name_deprecated, advice: Use langchain_voyageai.VoyageAIEmbeddings instead.}
      langchain_community.embeddings.azure_openai.AzureOpenAIEmbeddings: {warn: name_deprecated, advice: Use langchain_openai.AzureOpenAIEmbeddings instead.}
      langchain_community.embeddings.bedrock.BedrockEmbeddings: {warn: name_deprecated, advice: Use langchain_aws.BedrockEmbeddings instead.}
      langchain_community.embeddings.cloudflare_workersai.CloudflareWorkersAIEmbeddings: {warn: name_deprecated, advice: Use langchain_cloudflare.CloudflareWorkersAIEmbeddings instead.}
      langchain_community.embeddings.clova.ClovaEmbeddings: {warn: name_deprecated, advice: Use langchain_community.ClovaXEmbeddings instead.}
      langchain_community.embeddings.cohere.CohereEmbeddings: {warn: name_deprecated, advice: Use langchain_cohere.CohereEmbeddings instead.}
      langchain_community.embeddings.databricks.DatabricksEmbeddings: {warn: name_deprecated, advice: Use databricks_langchain.DatabricksEmbeddings instead.}
      langchain_community.embeddings.elasticsearch.ElasticsearchEmbeddings: {warn: name_deprecated, advice: Use Use class in langchain-elasticsearch package instead.}
      langchain_community.embeddings.ernie.ErnieEmbeddings: {warn: name_deprecated, advice: Use langchain_community.embeddings.QianfanEmbeddingsEndpoint instead.}
      langchain_community.embeddings.gigachat.GigaChatEmbeddings: {warn: name_deprecated, advice: Use langchain_gigachat.GigaChatEmbeddings instead.}
      langchain_community.embeddings.gradient_ai.TinyAsyncGradientEmbeddingClient: {warn: name_deprecated, advice: 'Deprecated,TinyAsyncGradientEmbeddingClient was removed.'}
      langchain_community.embeddings.huggingface.HuggingFaceBgeEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.huggingface.HuggingFaceEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.huggingface.HuggingFaceInferenceAPIEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEndpointEmbeddings instead.}
      langchain_community.embeddings.huggingface.HuggingFaceInstructEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.huggingface_hub.HuggingFaceHubEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEndpointEmbeddings instead.}
      langchain_community.embeddings.mlflow_gateway.MlflowAIGatewayEmbeddings: {warn: name_deprecated, advice: '`MlflowAIGatewayEmbeddings` is deprecated. Use `MlflowEmbeddings` or `DatabricksEmbeddings` instead.'}
      langchain_community.embeddings.nemo.NeMoEmbeddings: {warn: name_deprecated, advice: Directly instantiating a NeMoEmbeddings from langchain-community is deprecated. Please use langchain-nvidia-ai-endpoints NVIDIAEmbeddings interface.}
      langchain_community.embeddings.ollama.OllamaEmbeddings: {warn: name_deprecated, advice: Use langchain_ollama.OllamaEmbeddings instead.}
      langchain_community.embeddings.openai.OpenAIEmbeddings: {warn: name_deprecated, advice: Use langchain_openai.OpenAIEmbeddings instead.}
      langchain_community.embeddings.oracleai.OracleEmbeddings: {warn: name_deprecated, advice: Use from langchain_oracledb.embeddings import OracleEmbeddings; instead.}
      langchain_community.embeddings.sambanova.SambaStudioEmbeddings: {warn: name_deprecated, advice: Use langchain_sambanova.SambaStudioEmbeddings instead.}
      langchain_community.embeddings.sentence_transformer.HuggingFaceEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.sentence_transformer.SentenceTransformerEmbeddings: {warn: name_deprecated, advice: Use langchain_huggingface.HuggingFaceEmbeddings instead.}
      langchain_community.embeddings.solar.SolarEmbeddings: {warn: name_deprecated, advice: Use langchain_upstage.ChatUpstage instead.}
      langchain_community.embeddings.vertexai.VertexAIEmbeddings: {warn: name_deprecated, advice: Use langchain_google_vertexai.VertexAIEmbeddings instead.}
      langchain_community.embeddings.voyageai.VoyageEmbeddings: {warn: name_deprecated, advice: Use langchain_voyageai.VoyageAIEmbeddings instead.}
      langchain_community.graph_vectorstores.GraphVectorStore: {warn: name_deprecated}
      langchain_community.graph_vectorstores.GraphVectorStoreRetriever: {warn: name_deprecated}
      langchain_community.graph_vectorstores.Node: {warn: name_deprecated}
      langchain_community.graph_vectorstores.base.GraphVectorStore: {warn: name_deprecated}
      langchain_community.graph_vectorstores.base.GraphVectorStoreRetriever: {warn: name_deprecated}
      langchain_community.graph_vectorstores.base.Node: {warn: name_deprecated}
      langchain_community.graph_vectorstores.base.nodes_to_documents: {warn: name_deprecated}
      langchain_community.graphs.Neo4jGraph: {warn: name_deprecated, advice: Use langchain_neo4j.Neo4jGraph instead.}
      langchain_community.graphs.NeptuneAnalyticsGraph: {warn: name_deprecated, advice: Use langchain_aws.NeptuneAnalyticsGraph instead.}
      langchain_community.graphs.NeptuneGraph: {warn: name_deprecated, advice: Use langchain_aws.NeptuneGraph instead.}
      langchain_community.graphs.NeptuneRdfGraph: {warn: name_deprecated, advice: Use langchain_aws.NeptuneRdfGraph instead.}
      langchain_community.graphs.neo4j_graph.Neo4jGraph: {warn: name_deprecated, advice: Use langchain_neo4j.Neo4jGraph instead.}
      langchain_community.graphs.neo4j_graph.clean_string_values: {warn: name_deprecated, advice: Use langchain_neo4j.graphs.neo4j_graph.clean_string_values instead.}
      langchain_community.graphs.neo4j_graph.value_sanitize: {warn: name_deprecated, advice: Use langchain_neo4j.graphs.neo4j_graph.value_sanitize instead.}
      langchain_community.graphs.neptune_graph.NeptuneAnalyticsGraph: {warn: name_deprecated, advice: Use langchain_aws.NeptuneAnalyticsGraph instead.}
      langchain_community.graphs.neptune_graph.NeptuneGraph: {warn: name_deprecated, advice: Use langchain_aws.NeptuneGraph instead.}
      langchain_community.graphs.neptune_rdf_graph.NeptuneRdfGraph: {warn: name_deprecated, advice: Use langchain_aws.NeptuneRdfGraph instead.}
      langchain_community.llms.warn_deprecated: {warn: name_deprecated}
      langchain_community.llms.azureml_endpoint.LlamaContentFormatter: {warn: name_deprecated, advice: '`LlamaContentFormatter` will be deprecated in the future. Please use `CustomOpenAIContentFormatter` instead.'}
      langchain_community.llms.azureml_endpoint.OSSContentFormatter: {warn: name_deprecated, advice: '`OSSContentFormatter` will be deprecated in the future. Please use `GPT2ContentFormatter` instead.'}
      langchain_community.llms.cohere.BaseCohere: {warn: name_deprecated, advice: Use langchain_cohere.BaseCohere instead.}
      langchain_community.llms.vertexai.VertexAI: {warn: name_deprecated, advice: Use langchain_google_vertexai.VertexAI instead.}
      langchain_community.llms.vertexai.VertexAIModelGarden: {warn: name_deprecated, advice: Use langchain_google_vertexai.VertexAIModelGarden instead.}
      langchain_community.query_constructors.hanavector.HanaTranslator: {warn: name_deprecated, advice: Use from langchain_hana.query_constructors import HanaTranslator; instead.}
      langchain_community.query_constructors.neo4j.Neo4jTranslator: {warn: name_deprecated, advice: Use langchain_neo4j.query_constructors.neo4j.Neo4jTranslator instead.}
      langchain_community.retrievers.AmazonKendraRetriever: {warn: name_deprecated, advice: Use langchain_aws.AmazonKendraRetriever instead.}
      langchain_community.retrievers.AmazonKnowledgeBasesRetriever: {warn: name_deprecated, advice: Use langchain_aws.AmazonKnowledgeBasesRetriever instead.}
      langchain_community.retrievers.CohereRagRetriever: {warn: name_deprecated, advice: Use langchain_cohere.CohereRagRetriever instead.}
      langchain_community.retrievers.GoogleCloudEnterpriseSearchRetriever: {warn: name_deprecated, advice: 'GoogleCloudEnterpriseSearchRetriever is deprecated, use GoogleVertexAISearchRetriever'}
      langchain_community.retrievers.GoogleDocumentAIWarehouseRetriever: {warn: name_deprecated, advice: Use langchain_google_community.DocumentAIWarehouseRetriever instead.}
      langchain_community.retrievers.GoogleVertexAIMultiTurnSearchRetriever: {warn: name_deprecated, advice: Use langchain_google_community.VertexAIMultiTurnSearchRetriever instead.}
      langchain_community.retrievers.GoogleVertexAISearchRetriever: {warn: name_deprecated, advice: Use langchain_google_community.VertexAISearchRetriever instead.}
      langchain_community.retrievers.WeaviateHybridSearchRetriever: {warn: name_deprecated, advice: Use langchain_weaviate.WeaviateVectorStore instead.}
      langchain_community.retrievers.bedrock.AmazonKnowledgeBasesRetriever: {warn: name_deprecated, advice: Use langchain_aws.AmazonKnowledgeBasesRetriever instead.}
      langchain_community.retrievers.cohere_rag_retriever.CohereRagRetriever: {warn: name_deprecated, advice: Use langchain_cohere.CohereRagRetriever instead.}
      langchain_community.retrievers.google_cloud_documentai_warehouse.GoogleDocumentAIWarehouseRetriever: {warn: name_deprecated, advice: Use langchain_google_community.DocumentAIWarehouseRetriever instead.}
      langchain_community.retrievers.google_vertex_ai_search.GoogleCloudEnterpriseSearchRetriever: {warn: name_deprecated, advice: 'GoogleCloudEnterpriseSearchRetriever is deprecated, use GoogleVertexAISearchRetriever'}
      langchain_community.retrievers.google_vertex_ai_search.GoogleVertexAIMultiTurnSearchRetriever: {warn: name_deprecated, advice: Use langchain_google_community.VertexAIMultiTurnSearchRetriever instead.}
      langchain_community.retrievers.google_vertex_ai_search.GoogleVertexAISearchRetriever: {warn: name_deprecated, advice: Use langchain_google_community.VertexAISearchRetriever instead.}
      langchain_community.retrievers.kendra.AmazonKendraRetriever: {warn: name_deprecated, advice: Use langchain_aws.AmazonKendraRetriever instead.}
      langchain_community.retrievers.weaviate_hybrid_search.WeaviateHybridSearchRetriever: {warn: name_deprecated, advice: Use langchain_weaviate.WeaviateVectorStore instead.}
      langchain_community.storage.AstraDBByteStore: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBByteStore instead.}
      langchain_community.storage.AstraDBStore: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBStore instead.}
      langchain_community.storage.UpstashRedisStore: {warn: name_deprecated, advice: Use UpstashRedisByteStore instead.}
      langchain_community.storage.astradb.AstraDBByteStore: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBByteStore instead.}
      langchain_community.storage.astradb.AstraDBStore: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBStore instead.}
      langchain_community.storage.upstash_redis.UpstashRedisStore: {warn: name_deprecated, advice: Use UpstashRedisByteStore instead.}
      langchain_community.tools.databricks.UCFunctionToolkit: {warn: name_deprecated, advice: Use databricks_langchain.uc_ai.UCFunctionToolkit instead.}
      langchain_community.tools.databricks.tool.UCFunctionToolkit: {warn: name_deprecated, advice: Use databricks_langchain.uc_ai.UCFunctionToolkit instead.}
      langchain_community.utilities.ApifyWrapper: {warn: name_deprecated, advice: Use langchain_apify.ApifyWrapper instead.}
      langchain_community.utilities.apify.ApifyWrapper: {warn: name_deprecated, advice: Use langchain_apify.ApifyWrapper instead.}
      langchain_community.utilities.google_search.GoogleSearchAPIWrapper: {warn: name_deprecated, advice: Use langchain_google_community.GoogleSearchAPIWrapper instead.}
      langchain_community.vectorstores.AstraDB: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBVectorStore instead.}
      langchain_community.vectorstores.AzureCosmosDBNoSqlVectorSearch: {warn: name_deprecated, advice: Use langchain_azure_ai.vectorstores.AzureCosmosDBNoSqlVectorSearch instead.}
      langchain_community.vectorstores.BigQueryVectorSearch: {warn: name_deprecated, advice: Use langchain_google_community.BigQueryVectorSearch instead.}
      langchain_community.vectorstores.Chroma: {warn: name_deprecated, advice: Use langchain_chroma.Chroma instead.}
      langchain_community.vectorstores.CouchbaseVectorStore: {warn: name_deprecated, advice: Use langchain_couchbase.CouchbaseSearchVectorStore instead.}
      langchain_community.vectorstores.ElasticKnnSearch: {warn: name_deprecated, advice: Use Use ElasticsearchStore class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.ElasticVectorSearch: {warn: name_deprecated, advice: Use Use ElasticsearchStore class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.ElasticsearchStore: {warn: name_deprecated, advice: Use Use class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.PGVector: {warn: name_deprecated, advice: Use from langchain_postgres import PGVector; instead.}
      langchain_community.vectorstores.Redis: {warn: name_deprecated, advice: Use langchain_redis.RedisVectorStore instead.}
      langchain_community.vectorstores.SingleStoreDB: {warn: name_deprecated, advice: Use from langchain_singlestore import SingleStoreVectorStore instead.}
      langchain_community.vectorstores.astradb.AstraDB: {warn: name_deprecated, advice: Use langchain_astradb.AstraDBVectorStore instead.}
      langchain_community.vectorstores.azure_cosmos_db_no_sql.AzureCosmosDBNoSqlVectorSearch: {warn: name_deprecated, advice: Use langchain_azure_ai.vectorstores.AzureCosmosDBNoSqlVectorSearch instead.}
      langchain_community.vectorstores.bigquery_vector_search.BigQueryVectorSearch: {warn: name_deprecated, advice: Use langchain_google_community.BigQueryVectorSearch instead.}
      langchain_community.vectorstores.chroma.Chroma: {warn: name_deprecated, advice: Use langchain_chroma.Chroma instead.}
      langchain_community.vectorstores.couchbase.CouchbaseVectorStore: {warn: name_deprecated, advice: Use langchain_couchbase.CouchbaseSearchVectorStore instead.}
      langchain_community.vectorstores.elastic_vector_search.ElasticKnnSearch: {warn: name_deprecated, advice: Use Use ElasticsearchStore class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.elastic_vector_search.ElasticVectorSearch: {warn: name_deprecated, advice: Use Use ElasticsearchStore class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.elasticsearch.ApproxRetrievalStrategy: {warn: name_deprecated, advice: Use Use class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.elasticsearch.ElasticsearchStore: {warn: name_deprecated, advice: Use Use class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.elasticsearch.ExactRetrievalStrategy: {warn: name_deprecated, advice: Use Use class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.elasticsearch.SparseRetrievalStrategy: {warn: name_deprecated, advice: Use Use class in langchain-elasticsearch package instead.}
      langchain_community.vectorstores.milvus.Milvus: {warn: name_deprecated, advice: Use langchain_milvus.MilvusVectorStore instead.}
      langchain_community.vectorstores.pgvector.PGVector: {warn: name_deprecated, advice: Use from langchain_postgres import PGVector; instead.}
      langchain_community.vectorstores.redis.Redis: {warn: name_deprecated, advice: Use langchain_redis.RedisVectorStore instead.}
      langchain_community.vectorstores.redis.base.Redis: {warn: name_deprecated, advice: Use langchain_redis.RedisVectorStore instead.}
      langchain_community.vectorstores.singlestoredb.SingleStoreDB: {warn: name_deprecated, advice: Use from langchain_singlestore import SingleStoreVectorStore instead.}
      langchain_core.surface_langchain_deprecation_warnings: {warn: name_deprecated}
      langchain_core.chat_history.BaseChatMessageHistory: {warn: name_deprecated, advice: 'See the short-term memory documentation for recommended alternatives: https://docs.langchain.com/oss/python/langchain/short-term-memory'}
      langchain_core.chat_history.InMemoryChatMessageHistory: {warn: name_deprecated, advice: 'See the short-term memory documentation for recommended alternatives: https://docs.langchain.com/oss/python/langchain/short-term-memory'}
      langchain_core.prompts.load_prompt: {warn: name_deprecated, advice: Use Use `dumpd`/`dumps` from `langchain_core.load` to serialize prompts and `load`/`loads` to deserialize them. instead.}
      langchain_core.prompts.loading.load_prompt: {warn: name_deprecated, advice: Use Use `dumpd`/`dumps` from `langchain_core.load` to serialize prompts and `load`/`loads` to deserialize them. instead.}
      langchain_core.prompts.loading.load_prompt_from_config: {warn: name_deprecated, advice: Use Use `dumpd`/`dumps` from `langchain_core.load` to serialize prompts and `load`/`loads` to deserialize them. instead.}
      langchain_core.runnables.RunnableWithMessageHistory: {warn: name_deprecated, advice: RunnableWithMessageHistory is deprecated. Use LangGraph's built-in persistence instead.}
      langchain_core.runnables.history.RunnableWithMessageHistory: {warn: name_deprecated, advice: RunnableWithMessageHistory is deprecated. Use LangGraph's built-in persistence instead.}
      langchain_core.runnables.utils.asyncio_accepts_context: {warn: name_deprecated, advice: All supported Python versions accept the `context` argument.}
      langchain_core.runnables.utils.coro_with_context: {warn: name_deprecated, advice: Use asyncio.create_task instead.}
      langchain_core.utils.aiter.py_anext: {warn: name_deprecated}
    members:
      SQLDatabase:
        from_databricks: {warn: name_deprecated, advice: 'For performing structured retrieval using Databricks SQL, see the latest best practices and recommended APIs at https://docs.unitycatalog.io/ai/integrations/langchain/ instead'}
      HypotheticalDocumentEmbedder:
        from_llm: {warn: name_deprecated, advice: Using a deprecated class. Please use `from langchain.chains import HypotheticalDocumentEmbedder` instead}
      HTMLHeaderTextSplitter:
        split_text_from_url: {warn: name_deprecated}
      Chroma:
        persist: {warn: name_deprecated, advice: Since Chroma 0.4.x the manual persistence method is no longer supported as docs are automatically persisted.}
      Redis:
        similarity_search_limit_score: {warn: name_deprecated, advice: Use similarity_search(distance_threshold=0.1) instead.}
      HypotheticalDocumentEmbedder_2:
        from_llm: {warn: name_deprecated, advice: Using a deprecated class. Please use `from langchain_classic.chains import HypotheticalDocumentEmbedder` instead}
      WebBaseLoader_and_others:
        aload: {warn: name_deprecated, advice: 'See API reference for updated usage: https://python.langchain.com/api_reference/community/document_loaders/langchain_community.document_loaders.web_base.WebBaseLoader.html'}
      BasePromptTemplate_and_others:
        save: {warn: name_deprecated, advice: Use Use `dumpd`/`dumps` from `langchain_core.load` to serialize prompts and `load`/`loads` to deserialize them. instead.}
      LLMChain_and_others:
        predict_and_parse: {warn: name_deprecated, advice: 'The predict_and_parse method is deprecated, instead pass an output parser directly to LLMChain.'}
        apredict_and_parse: {warn: name_deprecated, advice: 'The apredict_and_parse method is deprecated, instead pass an output parser directly to LLMChain.'}
        apply_and_parse: {warn: name_deprecated, advice: 'The apply_and_parse method is deprecated, instead pass an output parser directly to LLMChain.'}
        aapply_and_parse: {warn: name_deprecated, advice: 'The aapply_and_parse method is deprecated, instead pass an output parser directly to LLMChain.'}
      Chain_and_others:
        apply: {warn: name_deprecated, advice: Use batch instead.}
      Chain_and_others_2:
        dict: {warn: name_deprecated}
        acall: {warn: name_deprecated, advice: Use ainvoke instead.}
        run: {warn: name_deprecated, advice: Use invoke instead.}
        arun: {warn: name_deprecated, advice: Use ainvoke instead.}
  - name: removed
    summary: Names that are gone, with no sure successor.
    source: langchain 1.7.1 does not have them.
    symbols:
      langchain.hub._get_client: {refuse: name_removed}
      langchain.debug: {refuse: name_removed, advice: Use langchain.globals.set_debug() / langchain.globals.get_debug() instead.}
      langchain.llm_cache: {refuse: name_removed, advice: Use langchain.globals.set_llm_cache() / langchain.globals.get_llm_cache() instead.}
      langchain.verbose: {refuse: name_removed, advice: Use langchain.globals.set_verbose() / langchain.globals.get_verbose() instead.}
      langchain.agents.agent_toolkits.csv.as_import_path: {refuse: name_removed}
      langchain.agents.agent_toolkits.pandas.as_import_path: {refuse: name_removed}
      langchain.agents.agent_toolkits.python.as_import_path: {refuse: name_removed}
      langchain.agents.agent_toolkits.spark.as_import_path: {refuse: name_removed}
      langchain.agents.agent_toolkits.xorbits.as_import_path: {refuse: name_removed}
      langchain.cache.AstraDBCache: {refuse: name_removed, advice: Use langchain_astradb.AstraDBCache instead.}
      langchain.cache.AstraDBSemanticCache: {refuse: name_removed, advice: Use langchain_astradb.AstraDBSemanticCache instead.}
      langchain.callbacks.tracing_enabled: {refuse: name_removed}
      langchain.callbacks.manager.tracing_enabled: {refuse: name_removed}
      langchain.callbacks.tracers.LangChainTracerV1: {refuse: name_removed}
      langchain.callbacks.tracers.langchain_v1.LangChainTracerV1: {refuse: name_removed}
      langchain.callbacks.tracers.schemas.BaseRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.callbacks.tracers.schemas.ChainRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.callbacks.tracers.schemas.LLMRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.callbacks.tracers.schemas.RunTypeEnum: {refuse: name_removed, advice: Use Use string instead. instead.}
      langchain.callbacks.tracers.schemas.ToolRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.callbacks.tracers.schemas.TracerSession: {refuse: name_removed}
      langchain.callbacks.tracers.schemas.TracerSessionBase: {refuse: name_removed}
      langchain.callbacks.tracers.schemas.TracerSessionV1: {refuse: name_removed}
      langchain.callbacks.tracers.schemas.TracerSessionV1Base: {refuse: name_removed}
      langchain.callbacks.tracers.schemas.TracerSessionV1Create: {refuse: name_removed}
      langchain.chains.NeptuneOpenCypherQAChain: {refuse: name_removed, advice: Use langchain_aws.create_neptune_opencypher_qa_chain instead.}
      langchain.chains.NeptuneSparqlQAChain: {refuse: name_removed, advice: Use langchain_aws.create_neptune_sparql_qa_chain instead.}
      langchain.chains.graph_qa.neptune_cypher.NeptuneOpenCypherQAChain: {refuse: name_removed, advice: Use langchain_aws.create_neptune_opencypher_qa_chain instead.}
      langchain.chains.graph_qa.neptune_cypher.extract_cypher: {refuse: name_removed, advice: 'Importing extract_cypher from langchain.chains.graph_qa is deprecated. Please replace deprecated imports: >> from langchain.chains.graph_qa import extract_cypher with new imports of: >> from langchain_community.chains.graph_qa.neptune_cypher import extract_cypher You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.chains.graph_qa.neptune_cypher.trim_query: {refuse: name_removed, advice: 'Importing trim_query from langchain.chains.graph_qa is deprecated. Please replace deprecated imports: >> from langchain.chains.graph_qa import trim_query with new imports of: >> from langchain_community.chains.graph_qa.neptune_cypher import trim_query You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.chains.graph_qa.neptune_cypher.use_simple_prompt: {refuse: name_removed, advice: 'Importing use_simple_prompt from langchain.chains.graph_qa is deprecated. Please replace deprecated imports: >> from langchain.chains.graph_qa import use_simple_prompt with new imports of: >> from langchain_community.chains.graph_qa.neptune_cypher import use_simple_prompt You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.chains.graph_qa.neptune_sparql.NeptuneSparqlQAChain: {refuse: name_removed, advice: Use langchain_aws.create_neptune_sparql_qa_chain instead.}
      langchain.chains.graph_qa.neptune_sparql.SPARQL_GENERATION_TEMPLATE: {refuse: name_removed, advice: 'Importing SPARQL_GENERATION_TEMPLATE from langchain.chains.graph_qa is deprecated. Please replace deprecated imports: >> from langchain.chains.graph_qa import SPARQL_GENERATION_TEMPLATE with new imports of: >> from langchain_community.chains.graph_qa.neptune_sparql import SPARQL_GENERATION_TEMPLATE You can use the langchain cli to **automatically** upgrade many imports. Please see documentation ...'}
      langchain.chains.graph_qa.neptune_sparql.extract_sparql: {refuse: name_removed, advice: 'Importing extract_sparql from langchain.chains.graph_qa is deprecated. Please replace deprecated imports: >> from langchain.chains.graph_qa import extract_sparql with new imports of: >> from langchain_community.chains.graph_qa.neptune_sparql import extract_sparql You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.chat_loaders.gmail.GMailLoader: {refuse: name_removed, advice: Use langchain_google_community.GMailLoader instead.}
      langchain.chat_models.AzureChatOpenAI: {refuse: name_removed, advice: Use langchain_openai.AzureChatOpenAI instead.}
      langchain.chat_models.BedrockChat: {refuse: name_removed, advice: Use langchain_aws.ChatBedrock instead.}
      langchain.chat_models.ChatAnthropic: {refuse: name_removed, advice: Use langchain_anthropic.ChatAnthropic instead.}
      langchain.chat_models.ChatCohere: {refuse: name_removed, advice: Use langchain_cohere.ChatCohere instead.}
      langchain.chat_models.ChatDatabricks: {refuse: name_removed, advice: Use databricks_langchain.ChatDatabricks instead.}
      langchain.chat_models.ChatFireworks: {refuse: name_removed, advice: Use langchain_fireworks.ChatFireworks instead.}
      langchain.chat_models.ChatLiteLLM: {refuse: name_removed, advice: Use langchain_litellm.ChatLiteLLM instead.}
      langchain.chat_models.ChatOllama: {refuse: name_removed, advice: Use langchain_ollama.ChatOllama instead.}
      langchain.chat_models.ChatVertexAI: {refuse: name_removed, advice: Use langchain_google_vertexai.ChatVertexAI instead.}
      langchain.chat_models.GigaChat: {refuse: name_removed, advice: Use langchain_gigachat.GigaChat instead.}
      langchain.chat_models.anthropic.ChatAnthropic: {refuse: name_removed, advice: Use langchain_anthropic.ChatAnthropic instead.}
      langchain.chat_models.anthropic.convert_messages_to_prompt_anthropic: {refuse: name_removed, advice: 'Importing convert_messages_to_prompt_anthropic from langchain.chat_models is deprecated. Please replace deprecated imports: >> from langchain.chat_models import convert_messages_to_prompt_anthropic with new imports of: >> from langchain_community.chat_models.anthropic import convert_messages_to_prompt_anthropic You can use the langchain cli to **automatically** upgrade many imports. Please see ...'}
      langchain.chat_models.azure_openai.AzureChatOpenAI: {refuse: name_removed, advice: Use langchain_openai.AzureChatOpenAI instead.}
      langchain.chat_models.bedrock.BedrockChat: {refuse: name_removed, advice: Use langchain_aws.ChatBedrock instead.}
      langchain.chat_models.bedrock.ChatPromptAdapter: {refuse: name_removed, advice: 'Importing ChatPromptAdapter from langchain.chat_models is deprecated. Please replace deprecated imports: >> from langchain.chat_models import ChatPromptAdapter with new imports of: >> from langchain_community.chat_models.bedrock import ChatPromptAdapter You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.chat_models.cohere.ChatCohere: {refuse: name_removed, advice: Use langchain_cohere.ChatCohere instead.}
      langchain.chat_models.databricks.ChatDatabricks: {refuse: name_removed, advice: Use databricks_langchain.ChatDatabricks instead.}
      langchain.chat_models.fireworks.ChatFireworks: {refuse: name_removed, advice: Use langchain_fireworks.ChatFireworks instead.}
      langchain.chat_models.gigachat.GigaChat: {refuse: name_removed, advice: Use langchain_gigachat.GigaChat instead.}
      langchain.chat_models.litellm.ChatLiteLLM: {refuse: name_removed, advice: Use langchain_litellm.ChatLiteLLM instead.}
      langchain.chat_models.litellm.ChatLiteLLMException: {refuse: name_removed, advice: 'Importing ChatLiteLLMException from langchain.chat_models is deprecated. Please replace deprecated imports: >> from langchain.chat_models import ChatLiteLLMException with new imports of: >> from langchain_community.chat_models.litellm import ChatLiteLLMException You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.chat_models.ollama.ChatOllama: {refuse: name_removed, advice: Use langchain_ollama.ChatOllama instead.}
      langchain.chat_models.vertexai.ChatVertexAI: {refuse: name_removed, advice: Use langchain_google_vertexai.ChatVertexAI instead.}
      langchain.llms.Baseten: {refuse: name_removed, advice: 'Importing LLMs from langchain is deprecated. Importing from langchain will no longer be supported as of langchain==0.2.0. Please import from langchain-community instead: `from langchain_community.llms import Baseten`. To install langchain-community run `pip install -U langchain-community`.'}
      langchain.llms.baseten.Baseten: {refuse: name_removed, advice: 'Importing Baseten from langchain.llms is deprecated. Please replace deprecated imports: >> from langchain.llms import Baseten with new imports of: >> from langchain_community.llms import Baseten You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here <https://python.langchain.com/docs/versions/v0_2/>'}
      langchain.memory.AstraDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_astradb.AstraDBChatMessageHistory instead.}
      langchain.memory.MongoDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBChatMessageHistory instead.}
      langchain.memory.chat_message_histories.AstraDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_astradb.AstraDBChatMessageHistory instead.}
      langchain.memory.chat_message_histories.MongoDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBChatMessageHistory instead.}
      langchain.memory.chat_message_histories.Neo4jChatMessageHistory: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jChatMessageHistory instead.}
      langchain.memory.chat_message_histories.astradb.AstraDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_astradb.AstraDBChatMessageHistory instead.}
      langchain.memory.chat_message_histories.mongodb.MongoDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBChatMessageHistory instead.}
      langchain.memory.chat_message_histories.neo4j.Neo4jChatMessageHistory: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jChatMessageHistory instead.}
      langchain.prompts.PipelinePromptTemplate: {refuse: name_removed, advice: This class is deprecated in favor of chaining individual prompts together.}
      langchain.prompts.loading.try_load_from_hub: {refuse: name_removed, advice: 'Using the hwchase17/langchain-hub repo for prompts is deprecated. Please use <https://smith.langchain.com/hub> instead.'}
      langchain.prompts.pipeline.PipelinePromptTemplate: {refuse: name_removed, advice: This class is deprecated in favor of chaining individual prompts together.}
      langchain.pydantic_v1.warn_deprecated: {refuse: name_removed}
      langchain.pydantic_v1.dataclasses.warn_deprecated: {refuse: name_removed}
      langchain.pydantic_v1.main.warn_deprecated: {refuse: name_removed}
      langchain.schema.callbacks.manager.tracing_enabled: {refuse: name_removed}
      langchain.schema.callbacks.tracers.langchain_v1.LangChainTracerV1: {refuse: name_removed}
      langchain.schema.callbacks.tracers.langchain_v1.get_headers: {refuse: name_removed}
      langchain.schema.callbacks.tracers.schemas.BaseRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.schema.callbacks.tracers.schemas.ChainRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.schema.callbacks.tracers.schemas.LLMRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.schema.callbacks.tracers.schemas.RunTypeEnum: {refuse: name_removed, advice: Use Use string instead. instead.}
      langchain.schema.callbacks.tracers.schemas.ToolRun: {refuse: name_removed, advice: Use Run instead.}
      langchain.schema.callbacks.tracers.schemas.TracerSession: {refuse: name_removed}
      langchain.schema.callbacks.tracers.schemas.TracerSessionBase: {refuse: name_removed}
      langchain.schema.callbacks.tracers.schemas.TracerSessionV1: {refuse: name_removed}
      langchain.schema.callbacks.tracers.schemas.TracerSessionV1Base: {refuse: name_removed}
      langchain.schema.callbacks.tracers.schemas.TracerSessionV1Create: {refuse: name_removed}
      langchain.tools.GooglePlacesTool: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesTool instead.}
      langchain.tools.GoogleSearchResults: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchResults instead.}
      langchain.tools.GoogleSearchRun: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchRun instead.}
      langchain.tools.convert_to_openai.format_tool_to_openai_function: {refuse: name_removed}
      langchain.tools.google_places.GooglePlacesTool: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesTool instead.}
      langchain.tools.google_places.tool.GooglePlacesSchema: {refuse: name_removed, advice: 'Importing GooglePlacesSchema from langchain.tools.google_places is deprecated. Please replace deprecated imports: >> from langchain.tools.google_places import GooglePlacesSchema with new imports of: >> from langchain_community.tools.google_places.tool import GooglePlacesSchema You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.tools.google_places.tool.GooglePlacesTool: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesTool instead.}
      langchain.tools.google_search.GoogleSearchResults: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchResults instead.}
      langchain.tools.google_search.GoogleSearchRun: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchRun instead.}
      langchain.tools.google_search.tool.GoogleSearchResults: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchResults instead.}
      langchain.tools.google_search.tool.GoogleSearchRun: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchRun instead.}
      langchain.tools.render.format_tool_to_openai_function: {refuse: name_removed}
      langchain.tools.render.format_tool_to_openai_tool: {refuse: name_removed, advice: Use langchain_core.utils.function_calling.convert_to_openai_tool() instead.}
      langchain.utilities.GooglePlacesAPIWrapper: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesAPIWrapper instead.}
      langchain.utilities.google_places_api.GooglePlacesAPIWrapper: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesAPIWrapper instead.}
      langchain.utilities.loading.try_load_from_hub: {refuse: name_removed, advice: 'Using the hwchase17/langchain-hub repo for prompts is deprecated. Please use <https://smith.langchain.com/hub> instead.'}
      langchain.utils.html.DEFAULT_LINK_REGEX: {refuse: name_removed}
      langchain.utils.html.SUFFIXES_TO_IGNORE_REGEX: {refuse: name_removed}
      langchain.utils.loading.try_load_from_hub: {refuse: name_removed, advice: 'Using the hwchase17/langchain-hub repo for prompts is deprecated. Please use <https://smith.langchain.com/hub> instead.'}
      langchain.utils.openai_functions.convert_pydantic_to_openai_function: {refuse: name_removed}
      langchain.utils.openai_functions.convert_pydantic_to_openai_tool: {refuse: name_removed, advice: Use langchain_core.utils.function_calling.convert_to_openai_tool() instead.}
      langchain.vectorstores.DatabricksVectorSearch: {refuse: name_removed, advice: Use databricks_langchain.DatabricksVectorSearch instead.}
      langchain.vectorstores.DeepLake: {refuse: name_removed, advice: Use langchain_deeplake.DeeplakeVectorStore instead.}
      langchain.vectorstores.MatchingEngine: {refuse: name_removed, advice: Use langchain_google_vertexai.VectorSearchVectorStore instead.}
      langchain.vectorstores.MongoDBAtlasVectorSearch: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBAtlasVectorSearch instead.}
      langchain.vectorstores.Neo4jVector: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jVector instead.}
      langchain.vectorstores.Pinecone: {refuse: name_removed, advice: Use langchain_pinecone.Pinecone instead.}
      langchain.vectorstores.Qdrant: {refuse: name_removed, advice: Use langchain_qdrant.Qdrant instead.}
      langchain.vectorstores.Tigris: {refuse: name_removed, advice: 'Importing Tigris from langchain.vectorstores is deprecated. Please replace deprecated imports: >> from langchain.vectorstores import Tigris with new imports of: >> from langchain_community.vectorstores import Tigris You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here <https://python.langchain.com/docs/versions/v0_2/>'}
      langchain.vectorstores.Weaviate: {refuse: name_removed, advice: Use langchain_weaviate.WeaviateVectorStore instead.}
      langchain.vectorstores.databricks_vector_search.DatabricksVectorSearch: {refuse: name_removed, advice: Use databricks_langchain.DatabricksVectorSearch instead.}
      langchain.vectorstores.deeplake.DeepLake: {refuse: name_removed, advice: Use langchain_deeplake.DeeplakeVectorStore instead.}
      langchain.vectorstores.matching_engine.MatchingEngine: {refuse: name_removed, advice: Use langchain_google_vertexai.VectorSearchVectorStore instead.}
      langchain.vectorstores.mongodb_atlas.MongoDBAtlasVectorSearch: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBAtlasVectorSearch instead.}
      langchain.vectorstores.neo4j_vector.Neo4jVector: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jVector instead.}
      langchain.vectorstores.neo4j_vector.SearchType: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.SearchType instead.}
      langchain.vectorstores.pinecone.Pinecone: {refuse: name_removed, advice: Use langchain_pinecone.Pinecone instead.}
      langchain.vectorstores.qdrant.Qdrant: {refuse: name_removed, advice: Use langchain_qdrant.Qdrant instead.}
      langchain.vectorstores.qdrant.QdrantException: {refuse: name_removed, advice: 'Importing QdrantException from langchain.vectorstores is deprecated. Please replace deprecated imports: >> from langchain.vectorstores import QdrantException with new imports of: >> from langchain_community.vectorstores.qdrant import QdrantException You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here ...'}
      langchain.vectorstores.tigris.DEPRECATED_LOOKUP: {refuse: name_removed}
      langchain.vectorstores.tigris.Tigris: {refuse: name_removed, advice: 'Importing Tigris from langchain.vectorstores is deprecated. Please replace deprecated imports: >> from langchain.vectorstores import Tigris with new imports of: >> from langchain_community.vectorstores import Tigris You can use the langchain cli to **automatically** upgrade many imports. Please see documentation here <https://python.langchain.com/docs/versions/v0_2/>'}
      langchain.vectorstores.weaviate.Weaviate: {refuse: name_removed, advice: Use langchain_weaviate.WeaviateVectorStore instead.}
      langchain_community.cache.ASTRA_DB_CACHE_DEFAULT_COLLECTION_NAME: {refuse: name_removed}
      langchain_community.cache.ASTRA_DB_SEMANTIC_CACHE_DEFAULT_THRESHOLD: {refuse: name_removed}
      langchain_community.cache.ASTRA_DB_SEMANTIC_CACHE_EMBEDDING_CACHE_SIZE: {refuse: name_removed}
      langchain_community.cache.AstraDBCache: {refuse: name_removed, advice: Use langchain_astradb.AstraDBCache instead.}
      langchain_community.cache.AstraDBSemanticCache: {refuse: name_removed, advice: Use langchain_astradb.AstraDBSemanticCache instead.}
      langchain_community.callbacks.tracers.LangChainTracerV1: {refuse: name_removed}
      langchain_community.chains.graph_qa.neptune_cypher.NeptuneOpenCypherQAChain: {refuse: name_removed, advice: Use langchain_aws.create_neptune_opencypher_qa_chain instead.}
      langchain_community.chains.graph_qa.neptune_cypher.PROMPT_SELECTOR: {refuse: name_removed}
      langchain_community.chains.graph_qa.neptune_cypher.extract_cypher: {refuse: name_removed}
      langchain_community.chains.graph_qa.neptune_cypher.trim_query: {refuse: name_removed}
      langchain_community.chains.graph_qa.neptune_cypher.use_simple_prompt: {refuse: name_removed}
      langchain_community.chains.graph_qa.neptune_sparql.NeptuneSparqlQAChain: {refuse: name_removed, advice: Use langchain_aws.create_neptune_sparql_qa_chain instead.}
      langchain_community.chains.graph_qa.neptune_sparql.SPARQL_GENERATION_PROMPT: {refuse: name_removed}
      langchain_community.chains.graph_qa.neptune_sparql.SPARQL_GENERATION_TEMPLATE: {refuse: name_removed}
      langchain_community.chains.graph_qa.neptune_sparql.extract_sparql: {refuse: name_removed}
      langchain_community.chat_loaders.GMailLoader: {refuse: name_removed, advice: Use langchain_google_community.GMailLoader instead.}
      langchain_community.chat_loaders.gmail.GMailLoader: {refuse: name_removed, advice: Use langchain_google_community.GMailLoader instead.}
      langchain_community.chat_message_histories.AstraDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_astradb.AstraDBChatMessageHistory instead.}
      langchain_community.chat_message_histories.MongoDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBChatMessageHistory instead.}
      langchain_community.chat_message_histories.Neo4jChatMessageHistory: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jChatMessageHistory instead.}
      langchain_community.chat_message_histories.astradb.AstraDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_astradb.AstraDBChatMessageHistory instead.}
      langchain_community.chat_message_histories.astradb.DEFAULT_COLLECTION_NAME: {refuse: name_removed}
      langchain_community.chat_message_histories.mongodb.DEFAULT_COLLECTION_NAME: {refuse: name_removed}
      langchain_community.chat_message_histories.mongodb.DEFAULT_DBNAME: {refuse: name_removed}
      langchain_community.chat_message_histories.mongodb.MongoDBChatMessageHistory: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBChatMessageHistory instead.}
      langchain_community.chat_message_histories.mongodb.logger: {refuse: name_removed}
      langchain_community.chat_message_histories.neo4j.Neo4jChatMessageHistory: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jChatMessageHistory instead.}
      langchain_community.chat_models.AzureChatOpenAI: {refuse: name_removed, advice: Use langchain_openai.AzureChatOpenAI instead.}
      langchain_community.chat_models.BedrockChat: {refuse: name_removed, advice: Use langchain_aws.ChatBedrock instead.}
      langchain_community.chat_models.ChatAnthropic: {refuse: name_removed, advice: Use langchain_anthropic.ChatAnthropic instead.}
      langchain_community.chat_models.ChatCohere: {refuse: name_removed, advice: Use langchain_cohere.ChatCohere instead.}
      langchain_community.chat_models.ChatDatabricks: {refuse: name_removed, advice: Use databricks_langchain.ChatDatabricks instead.}
      langchain_community.chat_models.ChatFireworks: {refuse: name_removed, advice: Use langchain_fireworks.ChatFireworks instead.}
      langchain_community.chat_models.ChatHuggingFace: {refuse: name_removed, advice: Use langchain_huggingface.ChatHuggingFace instead.}
      langchain_community.chat_models.ChatLiteLLM: {refuse: name_removed, advice: Use langchain_litellm.ChatLiteLLM instead.}
      langchain_community.chat_models.ChatLiteLLMRouter: {refuse: name_removed, advice: Use langchain_litellm.ChatLiteLLMRouter instead.}
      langchain_community.chat_models.ChatOllama: {refuse: name_removed, advice: Use langchain_ollama.ChatOllama instead.}
      langchain_community.chat_models.ChatPerplexity: {refuse: name_removed, advice: Use langchain_perplexity.ChatPerplexity instead.}
      langchain_community.chat_models.ChatSambaNovaCloud: {refuse: name_removed, advice: Use langchain_sambanova.ChatSambaNovaCloud instead.}
      langchain_community.chat_models.ChatSambaStudio: {refuse: name_removed, advice: Use langchain_sambanova.ChatSambaStudio instead.}
      langchain_community.chat_models.ChatVertexAI: {refuse: name_removed, advice: Use langchain_google_vertexai.ChatVertexAI instead.}
      langchain_community.chat_models.GigaChat: {refuse: name_removed, advice: Use langchain_gigachat.GigaChat instead.}
      langchain_community.chat_models.SolarChat: {refuse: name_removed, advice: Use langchain_upstage.ChatUpstage instead.}
      langchain_community.chat_models.anthropic.ChatAnthropic: {refuse: name_removed, advice: Use langchain_anthropic.ChatAnthropic instead.}
      langchain_community.chat_models.anthropic.convert_messages_to_prompt_anthropic: {refuse: name_removed}
      langchain_community.chat_models.azure_openai.AzureChatOpenAI: {refuse: name_removed, advice: Use langchain_openai.AzureChatOpenAI instead.}
      langchain_community.chat_models.azure_openai.logger: {refuse: name_removed}
      langchain_community.chat_models.bedrock.BedrockChat: {refuse: name_removed, advice: Use langchain_aws.ChatBedrock instead.}
      langchain_community.chat_models.bedrock.ChatPromptAdapter: {refuse: name_removed}
      langchain_community.chat_models.bedrock.convert_messages_to_prompt_mistral: {refuse: name_removed}
      langchain_community.chat_models.cloudflare_workersai.ChatCloudflareWorkersAI: {refuse: name_removed, advice: Use langchain_cloudflare.ChatCloudflareWorkersAI instead.}
      langchain_community.chat_models.cohere.ChatCohere: {refuse: name_removed, advice: Use langchain_cohere.ChatCohere instead.}
      langchain_community.chat_models.cohere.get_cohere_chat_request: {refuse: name_removed}
      langchain_community.chat_models.cohere.get_role: {refuse: name_removed}
      langchain_community.chat_models.databricks.ChatDatabricks: {refuse: name_removed, advice: Use databricks_langchain.ChatDatabricks instead.}
      langchain_community.chat_models.databricks.logger: {refuse: name_removed}
      langchain_community.chat_models.fireworks.ChatFireworks: {refuse: name_removed, advice: Use langchain_fireworks.ChatFireworks instead.}
      langchain_community.chat_models.fireworks.acompletion_with_retry: {refuse: name_removed}
      langchain_community.chat_models.fireworks.acompletion_with_retry_streaming: {refuse: name_removed}
      langchain_community.chat_models.fireworks.completion_with_retry: {refuse: name_removed}
      langchain_community.chat_models.fireworks.conditional_decorator: {refuse: name_removed}
      langchain_community.chat_models.fireworks.convert_dict_to_message: {refuse: name_removed}
      langchain_community.chat_models.gigachat.GigaChat: {refuse: name_removed, advice: Use langchain_gigachat.GigaChat instead.}
      langchain_community.chat_models.gigachat.logger: {refuse: name_removed}
      langchain_community.chat_models.huggingface.ChatHuggingFace: {refuse: name_removed, advice: Use langchain_huggingface.ChatHuggingFace instead.}
      langchain_community.chat_models.huggingface.DEFAULT_SYSTEM_PROMPT: {refuse: name_removed}
      langchain_community.chat_models.litellm.ChatLiteLLM: {refuse: name_removed, advice: Use langchain_litellm.ChatLiteLLM instead.}
      langchain_community.chat_models.litellm.ChatLiteLLMException: {refuse: name_removed}
      langchain_community.chat_models.litellm.acompletion_with_retry: {refuse: name_removed}
      langchain_community.chat_models.litellm.logger: {refuse: name_removed}
      langchain_community.chat_models.litellm_router.ChatLiteLLMRouter: {refuse: name_removed, advice: Use langchain_litellm.ChatLiteLLMRouter instead.}
      langchain_community.chat_models.litellm_router.get_llm_output: {refuse: name_removed}
      langchain_community.chat_models.litellm_router.model_extra_key_name: {refuse: name_removed}
      langchain_community.chat_models.litellm_router.token_usage_key_name: {refuse: name_removed}
      langchain_community.chat_models.ollama.ChatOllama: {refuse: name_removed, advice: Use langchain_ollama.ChatOllama instead.}
      langchain_community.chat_models.perplexity.ChatPerplexity: {refuse: name_removed, advice: Use langchain_perplexity.ChatPerplexity instead.}
      langchain_community.chat_models.perplexity.logger: {refuse: name_removed}
      langchain_community.chat_models.sambanova.ChatSambaNovaCloud: {refuse: name_removed, advice: Use langchain_sambanova.ChatSambaNovaCloud instead.}
      langchain_community.chat_models.sambanova.ChatSambaStudio: {refuse: name_removed, advice: Use langchain_sambanova.ChatSambaStudio instead.}
      langchain_community.chat_models.solar.SolarChat: {refuse: name_removed, advice: Use langchain_upstage.ChatUpstage instead.}
      langchain_community.chat_models.vertexai.ChatVertexAI: {refuse: name_removed, advice: Use langchain_google_vertexai.ChatVertexAI instead.}
      langchain_community.chat_models.vertexai.logger: {refuse: name_removed}
      langchain_community.llms.Baseten: {refuse: name_removed}
      langchain_community.llms.baseten.Baseten: {refuse: name_removed}
      langchain_community.llms.baseten.logger: {refuse: name_removed}
      langchain_community.retrievers.QdrantSparseVectorRetriever: {refuse: name_removed, advice: 'Use Qdrant vector store now supports sparse retrievals natively. Use langchain_qdrant.QdrantVectorStore#as_retriever() instead. Reference: https://python.langchain.com/docs/integrations/vectorstores/qdrant/#sparse-vector-search instead.'}
      langchain_community.retrievers.qdrant_sparse_vector_retriever.QdrantSparseVectorRetriever: {refuse: name_removed, advice: 'Use Qdrant vector store now supports sparse retrievals natively. Use langchain_qdrant.QdrantVectorStore#as_retriever() instead. Reference: https://python.langchain.com/docs/integrations/vectorstores/qdrant/#sparse-vector-search instead.'}
      langchain_community.tools.GooglePlacesTool: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesTool instead.}
      langchain_community.tools.GoogleSearchResults: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchResults instead.}
      langchain_community.tools.GoogleSearchRun: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchRun instead.}
      langchain_community.tools.google_places.GooglePlacesTool: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesTool instead.}
      langchain_community.tools.google_places.tool.GooglePlacesSchema: {refuse: name_removed}
      langchain_community.tools.google_places.tool.GooglePlacesTool: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesTool instead.}
      langchain_community.tools.google_search.GoogleSearchResults: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchResults instead.}
      langchain_community.tools.google_search.GoogleSearchRun: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchRun instead.}
      langchain_community.tools.google_search.tool.GoogleSearchResults: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchResults instead.}
      langchain_community.tools.google_search.tool.GoogleSearchRun: {refuse: name_removed, advice: Use langchain_google_community.GoogleSearchRun instead.}
      langchain_community.utilities.GooglePlacesAPIWrapper: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesAPIWrapper instead.}
      langchain_community.utilities.OracleSummary: {refuse: name_removed}
      langchain_community.utilities.google_places_api.GooglePlacesAPIWrapper: {refuse: name_removed, advice: Use langchain_google_community.GooglePlacesAPIWrapper instead.}
      langchain_community.utilities.oracleai.OracleSummary: {refuse: name_removed}
      langchain_community.utilities.oracleai.logger: {refuse: name_removed}
      langchain_community.vectorstores.DatabricksVectorSearch: {refuse: name_removed, advice: Use databricks_langchain.DatabricksVectorSearch instead.}
      langchain_community.vectorstores.DeepLake: {refuse: name_removed, advice: Use langchain_deeplake.DeeplakeVectorStore instead.}
      langchain_community.vectorstores.HanaDB: {refuse: name_removed, advice: Use from langchain_hana import HanaDB; instead.}
      langchain_community.vectorstores.MatchingEngine: {refuse: name_removed, advice: Use langchain_google_vertexai.VectorSearchVectorStore instead.}
      langchain_community.vectorstores.MongoDBAtlasVectorSearch: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBAtlasVectorSearch instead.}
      langchain_community.vectorstores.Neo4jVector: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jVector instead.}
      langchain_community.vectorstores.OracleVS: {refuse: name_removed}
      langchain_community.vectorstores.Pinecone: {refuse: name_removed, advice: Use langchain_pinecone.Pinecone instead.}
      langchain_community.vectorstores.Qdrant: {refuse: name_removed, advice: Use langchain_qdrant.Qdrant instead.}
      langchain_community.vectorstores.Tigris: {refuse: name_removed}
      langchain_community.vectorstores.VDMS: {refuse: name_removed, advice: Use langchain_vdms.VDMS instead.}
      langchain_community.vectorstores.Weaviate: {refuse: name_removed, advice: Use langchain_weaviate.WeaviateVectorStore instead.}
      langchain_community.vectorstores.databricks_vector_search.DatabricksVectorSearch: {refuse: name_removed, advice: Use databricks_langchain.DatabricksVectorSearch instead.}
      langchain_community.vectorstores.databricks_vector_search.logger: {refuse: name_removed}
      langchain_community.vectorstores.deeplake.DeepLake: {refuse: name_removed, advice: Use langchain_deeplake.DeeplakeVectorStore instead.}
      langchain_community.vectorstores.deeplake.logger: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.BETWEEN_OPERATOR: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.COMPARISONS_TO_SQL: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.HANA_DISTANCE_FUNCTION: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.HanaDB: {refuse: name_removed, advice: Use from langchain_hana import HanaDB; instead.}
      langchain_community.vectorstores.hanavector.IN_OPERATORS_TO_SQL: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.LIKE_OPERATOR: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.LOGICAL_OPERATORS_TO_SQL: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.default_content_column: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.default_metadata_column: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.default_table_name: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.default_vector_column: {refuse: name_removed}
      langchain_community.vectorstores.hanavector.default_vector_column_length: {refuse: name_removed}
      langchain_community.vectorstores.matching_engine.MatchingEngine: {refuse: name_removed, advice: Use langchain_google_vertexai.VectorSearchVectorStore instead.}
      langchain_community.vectorstores.matching_engine.logger: {refuse: name_removed}
      langchain_community.vectorstores.mongodb_atlas.DEFAULT_INSERT_BATCH_SIZE: {refuse: name_removed}
      langchain_community.vectorstores.mongodb_atlas.MongoDBAtlasVectorSearch: {refuse: name_removed, advice: Use langchain_mongodb.MongoDBAtlasVectorSearch instead.}
      langchain_community.vectorstores.mongodb_atlas.logger: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.COMPARISONS_TO_NATIVE: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.DEFAULT_INDEX_TYPE: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.DEFAULT_SEARCH_TYPE: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.DISTANCE_MAPPING: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.IndexType: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.IndexType instead.}
      langchain_community.vectorstores.neo4j_vector.LOGICAL_OPERATORS: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.Neo4jVector: {refuse: name_removed, advice: Use langchain_neo4j.Neo4jVector instead.}
      langchain_community.vectorstores.neo4j_vector.SPECIAL_CASED_OPERATORS: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.SUPPORTED_OPERATORS: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.SearchType: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.SearchType instead.}
      langchain_community.vectorstores.neo4j_vector.TEXT_OPERATORS: {refuse: name_removed}
      langchain_community.vectorstores.neo4j_vector.check_if_not_null: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.check_if_not_null instead.}
      langchain_community.vectorstores.neo4j_vector.collect_params: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.collect_params instead.}
      langchain_community.vectorstores.neo4j_vector.combine_queries: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.combine_queries instead.}
      langchain_community.vectorstores.neo4j_vector.construct_metadata_filter: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.construct_metadata_filter instead.}
      langchain_community.vectorstores.neo4j_vector.dict_to_yaml_str: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.dict_to_yaml_str instead.}
      langchain_community.vectorstores.neo4j_vector.remove_lucene_chars: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.remove_lucene_chars instead.}
      langchain_community.vectorstores.neo4j_vector.sort_by_index_name: {refuse: name_removed, advice: Use langchain_neo4j.vectorstores.neo4j_vector.sort_by_index_name instead.}
      langchain_community.vectorstores.oraclevs.OracleVS: {refuse: name_removed}
      langchain_community.vectorstores.oraclevs.create_index: {refuse: name_removed}
      langchain_community.vectorstores.oraclevs.drop_index_if_exists: {refuse: name_removed}
      langchain_community.vectorstores.oraclevs.drop_table_purge: {refuse: name_removed}
      langchain_community.vectorstores.oraclevs.log_level: {refuse: name_removed}
      langchain_community.vectorstores.oraclevs.logger: {refuse: name_removed}
      langchain_community.vectorstores.pinecone.Pinecone: {refuse: name_removed, advice: Use langchain_pinecone.Pinecone instead.}
      langchain_community.vectorstores.pinecone.logger: {refuse: name_removed}
      langchain_community.vectorstores.qdrant.Qdrant: {refuse: name_removed, advice: Use langchain_qdrant.Qdrant instead.}
      langchain_community.vectorstores.qdrant.QdrantException: {refuse: name_removed}
      langchain_community.vectorstores.qdrant.sync_call_fallback: {refuse: name_removed}
      langchain_community.vectorstores.tigris.Tigris: {refuse: name_removed}
      langchain_community.vectorstores.vdms.AVAILABLE_DISTANCE_METRICS: {refuse: name_removed}
      langchain_community.vectorstores.vdms.AVAILABLE_ENGINES: {refuse: name_removed}
      langchain_community.vectorstores.vdms.DEFAULT_COLLECTION_NAME: {refuse: name_removed}
      langchain_community.vectorstores.vdms.DEFAULT_FETCH_K: {refuse: name_removed}
      langchain_community.vectorstores.vdms.DEFAULT_INSERT_BATCH_SIZE: {refuse: name_removed}
      langchain_community.vectorstores.vdms.DEFAULT_K: {refuse: name_removed}
      langchain_community.vectorstores.vdms.DEFAULT_PROPERTIES: {refuse: name_removed}
      langchain_community.vectorstores.vdms.DISTANCE_METRICS: {refuse: name_removed}
      langchain_community.vectorstores.vdms.ENGINES: {refuse: name_removed}
      langchain_community.vectorstores.vdms.INVALID_DOC_METADATA_KEYS: {refuse: name_removed}
      langchain_community.vectorstores.vdms.INVALID_METADATA_VALUE: {refuse: name_removed}
      langchain_community.vectorstores.vdms.VDMS: {refuse: name_removed, advice: Use langchain_vdms.VDMS instead.}
      langchain_community.vectorstores.vdms.VDMS_Client: {refuse: name_removed}
      langchain_community.vectorstores.vdms.embedding2bytes: {refuse: name_removed}
      langchain_community.vectorstores.vdms.logger: {refuse: name_removed}
      langchain_community.vectorstores.weaviate.Weaviate: {refuse: name_removed, advice: Use langchain_weaviate.WeaviateVectorStore instead.}
      langchain_core.beta.runnables.context.CONTEXT_CONFIG_PREFIX: {refuse: name_removed}
      langchain_core.beta.runnables.context.CONTEXT_CONFIG_SUFFIX_GET: {refuse: name_removed}
      langchain_core.beta.runnables.context.CONTEXT_CONFIG_SUFFIX_SET: {refuse: name_removed}
      langchain_core.beta.runnables.context.Context: {refuse: name_removed}
      langchain_core.beta.runnables.context.ContextGet: {refuse: name_removed}
      langchain_core.beta.runnables.context.ContextSet: {refuse: name_removed}
      langchain_core.beta.runnables.context.PrefixContext: {refuse: name_removed}
      langchain_core.beta.runnables.context.SetValue: {refuse: name_removed}
      langchain_core.beta.runnables.context.Values: {refuse: name_removed}
      langchain_core.beta.runnables.context.aconfig_with_context: {refuse: name_removed}
      langchain_core.beta.runnables.context.config_with_context: {refuse: name_removed}
      langchain_core.messages.content_blocks.Base64ContentBlock: {refuse: name_removed}
      langchain_core.messages.content_blocks.BaseDataContentBlock: {refuse: name_removed}
      langchain_core.messages.content_blocks.DataContentBlock: {refuse: name_removed}
      langchain_core.messages.content_blocks.IDContentBlock: {refuse: name_removed}
      langchain_core.messages.content_blocks.PlainTextContentBlock: {refuse: name_removed}
      langchain_core.messages.content_blocks.URLContentBlock: {refuse: name_removed}
      langchain_core.messages.content_blocks.convert_to_openai_image_block: {refuse: name_removed}
      langchain_core.messages.content_blocks.is_data_content_block: {refuse: name_removed}
      langchain_core.prompts.PipelinePromptTemplate: {refuse: name_removed, advice: This class is deprecated in favor of chaining individual prompts together.}
      langchain_core.prompts.pipeline.PipelinePromptTemplate: {refuse: name_removed, advice: This class is deprecated in favor of chaining individual prompts together.}
      langchain_core.pydantic_v1.warn_deprecated: {refuse: name_removed}
      langchain_core.pydantic_v1.dataclasses.warn_deprecated: {refuse: name_removed}
      langchain_core.pydantic_v1.main.warn_deprecated: {refuse: name_removed}
      langchain_core.tracers.context.tracing_enabled: {refuse: name_removed}
      langchain_core.tracers.langchain_v1.LangChainTracerV1: {refuse: name_removed}
      langchain_core.tracers.langchain_v1.get_headers: {refuse: name_removed}
      langchain_core.tracers.schemas.BaseRun: {refuse: name_removed, advice: Use Run instead.}
      langchain_core.tracers.schemas.ChainRun: {refuse: name_removed, advice: Use Run instead.}
      langchain_core.tracers.schemas.LLMRun: {refuse: name_removed, advice: Use Run instead.}
      langchain_core.tracers.schemas.RunTypeEnum: {refuse: name_removed, advice: Use Use string instead. instead.}
      langchain_core.tracers.schemas.ToolRun: {refuse: name_removed, advice: Use Run instead.}
      langchain_core.tracers.schemas.TracerSession: {refuse: name_removed}
      langchain_core.tracers.schemas.TracerSessionBase: {refuse: name_removed}
      langchain_core.tracers.schemas.TracerSessionV1: {refuse: name_removed}
      langchain_core.tracers.schemas.TracerSessionV1Base: {refuse: name_removed}
      langchain_core.tracers.schemas.TracerSessionV1Create: {refuse: name_removed}
      langchain_core.utils.try_load_from_hub: {refuse: name_removed, advice: 'Using the hwchase17/langchain-hub repo for prompts is deprecated. Please use <https://smith.langchain.com/hub> instead.'}
      langchain_core.utils.function_calling.convert_pydantic_to_openai_function: {refuse: name_removed}
      langchain_core.utils.function_calling.convert_pydantic_to_openai_tool: {refuse: name_removed, advice: Use langchain_core.utils.function_calling.convert_to_openai_tool() instead.}
      langchain_core.utils.function_calling.convert_python_function_to_openai_function: {refuse: name_removed}
      langchain_core.utils.function_calling.format_tool_to_openai_function: {refuse: name_removed}
      langchain_core.utils.function_calling.format_tool_to_openai_tool: {refuse: name_removed, advice: Use langchain_core.utils.function_calling.convert_to_openai_tool() instead.}
      langchain_core.utils.loading.try_load_from_hub: {refuse: name_removed, advice: 'Using the hwchase17/langchain-hub repo for prompts is deprecated. Please use <https://smith.langchain.com/hub> instead.'}
    members:
      VectorDBQAWithSourcesChain:
        raise_deprecation: {refuse: name_removed, advice: '`VectorDBQAWithSourcesChain` is deprecated - please use `from langchain.chains import RetrievalQAWithSourcesChain`', unsure: {refuse: receiver_not_known}}
      OpenAIAssistantRunnable:
        validate_async_client: {refuse: name_removed, unsure: {warn: member_may_be_gone}}
      ChatVectorDBChain:
        raise_deprecation: {refuse: name_removed, advice: '`ChatVectorDBChain` is deprecated - please use `from langchain.chains import ConversationalRetrievalChain`', unsure: {refuse: receiver_not_known}}
      CombinedMemory:
        check_repeated_memory_variable: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      ElasticsearchDatabaseChain:
        validate_indices: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      PandasDataFrameOutputParser:
        validate_dataframe: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      EnsembleRetriever:
        set_weights: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      DeepLake:
        force_delete_by_path: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
        ds: {refuse: name_removed, advice: 'this method is deprecated and will be removed, better to use `db.vectorstore.dataset` instead.', unsure: {refuse: receiver_not_known}}
      MatchingEngine:
        similarity_search_by_vector_with_score: {refuse: name_removed, unsure: {warn: member_may_be_gone}}
        from_components: {refuse: name_removed, unsure: {warn: member_may_be_gone}}
      Weaviate:
        similarity_search_by_text: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      ChatClovaX:
        callback_manager: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      InMemoryVectorStore:
        upsert: {refuse: name_removed, advice: Use VectorStore.add_documents instead., unsure: {warn: member_may_be_gone}}
        aupsert: {refuse: name_removed, advice: Use VectorStore.aadd_documents instead., unsure: {warn: member_may_be_gone}}
      ImagePromptTemplate:
        validate_template: {refuse: name_removed, unsure: {warn: member_may_be_gone}}
      ExperimentalMarkdownSyntaxTextSplitter:
        DEFAULT_HEADER_KEYS: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      OpenAIMultiFunctionsAgent_and_others:
        validate_prompt: {refuse: name_removed, unsure: {warn: member_may_be_gone}}
      MultiVectorRetriever_and_others:
        shim_docstore: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      ChatPromptTemplate_and_others:
        from_role_strings: {refuse: name_removed, advice: Use from_messages instead., unsure: {refuse: receiver_not_known}}
      BaseChatModel_and_others:
        call_as_llm: {refuse: name_removed, advice: Use invoke instead., unsure: {refuse: receiver_not_known}}
      BaseLanguageModel_and_others:
        predict: {refuse: name_removed, advice: Use invoke instead., unsure: {warn: member_may_be_gone}}
        predict_messages: {refuse: name_removed, advice: Use invoke instead., unsure: {refuse: receiver_not_known}}
        apredict: {refuse: name_removed, advice: Use ainvoke instead., unsure: {warn: member_may_be_gone}}
        apredict_messages: {refuse: name_removed, advice: Use ainvoke instead., unsure: {refuse: receiver_not_known}}
      BaseRetriever_and_others:
        get_relevant_documents: {refuse: name_removed, advice: Use invoke instead., unsure: {refuse: receiver_not_known}}
        aget_relevant_documents: {refuse: name_removed, advice: Use ainvoke instead., unsure: {refuse: receiver_not_known}}
      BaseLLM_and_others:
        predict: {refuse: name_removed, unsure: {warn: member_may_be_gone}}
        predict_messages: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
        apredict: {refuse: name_removed, unsure: {warn: member_may_be_gone}}
        apredict_messages: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
      BaseTool_and_others:
        raise_deprecation: {refuse: name_removed, unsure: {refuse: receiver_not_known}}
