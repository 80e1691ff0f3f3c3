api: 1
id: mcp
title: The MCP SDK, version 1 to version 2
hooks: regraft_mcp.hooks
named_only: true
signs: [mcp.server.fastmcp, McpError, streamablehttp_client, ".call_tool()"]
coexist: false
warn: wire_differs
tokens: [inputSchema, structuredContent, isError]

old:
  distribution: mcp
  modules: [mcp]
  versions: "<2"
  tested: ["1.30.0"]
  brings: {httpx: httpx, httpx_sse: httpx-sse, pydantic_settings: pydantic-settings, dotenv: python-dotenv}
  variables: {FASTMCP_HOST: null, FASTMCP_PORT: null, FASTMCP_DEBUG: null, FASTMCP_LOG_LEVEL: null}
  wrappers:
    - {distribution: fastmcp, versions: "<4", modules: [fastmcp], conflicts: "<4"}

new:
  distribution: mcp
  modules: [mcp]
  extras: {ws: null}
  releases:
    - version: "2.4.1"
      python: ">=3.11"
      requires: [anyio>=4.9, pydantic>=2.12, sse-starlette>=3, typing-extensions>=4.13, uvicorn>=0.31.1]

kinds:
  server: {classes: [mcp.server.fastmcp.FastMCP], open: true}
  settings: {open: true}
  tool_manager: {open: true}
  context: {classes: [mcp.server.fastmcp.Context], open: true}
  lowlevel: {classes: [mcp.server.Server], open: true}
  session: {classes: [mcp.ClientSession], others: message, open: true}
  # Whatever a session gives, and all that is read from it.
  message: {item: message, others: message, open: true}
  # Values often come through a wrapper, so these are found by their spelling.
  model: {traced: [mcp.types.Result]}

holds:
  removed_from_mcp:
    meaning: mcp 2 has nothing that does the same.
    advice: See https://py.sdk.modelcontextprotocol.io/v2/migration/.
    status: unsupported
  options_cannot_move:
    meaning: This option now belongs to the call that starts the server, and cannot be moved there.
    advice: Pass it to `run`, `sse_app` or `streamable_http_app` yourself, and run again.
  needs_httpx2:
    meaning: The SDK now takes and raises the classes of httpx2, and not those of httpx.
    advice: Use the same name from `httpx2`, and run again.
  tool_needs_its_thread:
    meaning: A tool that is not `async` now runs in a worker thread, and this one needs the main one.
    advice: Make it `async def`, await it where it is called, and run again.
  may_be_a_message:
    meaning: If this value is one of the SDK's messages, it no longer has this attribute.
    advice: Annotate the value's type and run again.

warnings:
  wire_differs:
    meaning: >-
      A server with no `version` reports an empty one. Unknown fields are dropped, a timeout has the
      code -32001, and the text of an unexpected error stays in the server's log.
  tools_run_in_threads:
    meaning: Tools that are not `async` now run in worker threads, so several can run at once.
    advice: Guard what they share with a lock, or make them `async def`.
  template_values_are_decoded:
    meaning: A resource template's values now arrive with their percent escapes decoded, and one such as `../a` is refused.
    advice: Remove any `unquote` of your own, which would decode them twice.
  host_check_follows_host:
    meaning: A server that is started on a public address no longer refuses foreign `Host` headers.
    advice: Pass `transport_security` with the hosts that you allow.
  dump_may_need_aliases:
    meaning: If this value is one of the SDK's messages, its keys are now in snake case.
    advice: Pass `by_alias=True` to keep the protocol's names.
  field_may_be_renamed:
    meaning: If this value is one of the SDK's messages, this field is now in snake case.
    advice: Annotate the value's type and run again.
  tool_errors_are_hidden:
    meaning: The text of a tool's error now reaches the client only if it is a `ToolError`.
    advice: Raise `ToolError` for what the client should read.
  timeout_in_seconds:
    meaning: This timeout must now be a number of seconds, and not a `timedelta`.

data:
  # Other libraries and programs have these too, so they need evidence.
  common_fields: [createdAt, hasMore, lastUpdatedAt, maxTokens, pollInterval, requestId, statusMessage,
    stopReason, stopSequences, systemPrompt, taskId, toolChoice, toolUseId, websiteUrl]
  # A few others have these, so a file must show one of the signs.
  shared_fields: [clientInfo, isError, mimeType, nextCursor, protocolVersion, serverInfo, uriTemplate]
  signs_of_messages: [ClientSession, mcp.types, from mcp import, call_tool, CallToolResult, list_tools,
    list_resources, read_resource, inputSchema, structuredContent]

rules:
  - name: server
    summary: "`FastMCP` becomes `MCPServer`, and its transport options move to where it is started."
    source: &guide https://py.sdk.modelcontextprotocol.io/v2/migration/
    python: true
    modules:
      mcp.server.fastmcp: mcp.server.mcpserver
    symbols:
      mcp.server.fastmcp.FastMCP: mcp.server.mcpserver.MCPServer
      mcp.server.fastmcp.exceptions.FastMCPError: mcp.server.mcpserver.exceptions.MCPServerError
      mcp.server.fastmcp.server.StreamableHTTPASGIApp: mcp.server.streamable_http_manager.StreamableHTTPASGIApp
    members:
      server:
        settings: {gives: settings}
        _tool_manager: {gives: tool_manager}
        _mcp_server: {to: _lowlevel_server, gives: lowlevel}
        list_tools: &messages {returns: message}
        list_prompts: *messages
        list_resources: *messages
        list_resource_templates: *messages
        get_context: {returns: context}
      context:
        fastmcp: {to: mcp_server, gives: server}
        client_id: {read: '($self.request_context.meta or {}).get("client_id")'}
        log: {keywords: {message: data}}
        debug: &log {keywords: {message: data}, accepts: [data, logger_name]}
        info: *log
        warning: *log
        error: *log

  - name: tools
    summary: A tool's own errors still reach the client, and one that needs the main thread keeps it.
    source: *guide
    python: true

  - name: lowlevel
    summary: The decorators of the low-level server become small ones that register a handler.
    source: *guide
    python: true
    symbols:
      mcp.server.Server: {}
    members:
      lowlevel:
        experimental: &gone {refuse: removed_from_mcp}
        run:
          signature: [read_stream, write_stream, initialization_options, raise_exceptions, stateless]
          keywords: {stateless: null}

  - name: fields
    summary: The fields of messages are read in snake case, and dumped under the protocol's names.
    source: *guide
    python: true
    members:
      model:
        clientInfo: {to: client_info, distinctive: true}
        costPriority: {to: cost_priority, distinctive: true}
        createdAt: {to: created_at, distinctive: true}
        destructiveHint: {to: destructive_hint, distinctive: true}
        elicitationId: {to: elicitation_id, distinctive: true}
        hasMore: {to: has_more, distinctive: true}
        idempotentHint: {to: idempotent_hint, distinctive: true}
        includeContext: {to: include_context, distinctive: true}
        inputSchema: {to: input_schema, distinctive: true}
        intelligencePriority: {to: intelligence_priority, distinctive: true}
        isError: {to: is_error, distinctive: true}
        lastUpdatedAt: {to: last_updated_at, distinctive: true}
        listChanged: {to: list_changed, distinctive: true}
        maxTokens: {to: max_tokens, distinctive: true}
        mimeType: {to: mime_type, distinctive: true}
        modelPreferences: {to: model_preferences, distinctive: true}
        nextCursor: {to: next_cursor, distinctive: true}
        openWorldHint: {to: open_world_hint, distinctive: true}
        outputSchema: {to: output_schema, distinctive: true}
        pollInterval: {to: poll_interval, distinctive: true}
        progressToken: {to: progress_token, distinctive: true}
        protocolVersion: {to: protocol_version, distinctive: true}
        readOnlyHint: {to: read_only_hint, distinctive: true}
        requestId: {to: request_id, distinctive: true}
        requestedSchema: {to: requested_schema, distinctive: true}
        resourceTemplates: {to: resource_templates, distinctive: true}
        serverInfo: {to: server_info, distinctive: true}
        speedPriority: {to: speed_priority, distinctive: true}
        statusMessage: {to: status_message, distinctive: true}
        stopReason: {to: stop_reason, distinctive: true}
        stopSequences: {to: stop_sequences, distinctive: true}
        structuredContent: {to: structured_content, distinctive: true}
        systemPrompt: {to: system_prompt, distinctive: true}
        taskId: {to: task_id, distinctive: true}
        taskSupport: {to: task_support, distinctive: true}
        toolChoice: {to: tool_choice, distinctive: true}
        toolUseId: {to: tool_use_id, distinctive: true}
        uriTemplate: {to: uri_template, distinctive: true}
        websiteUrl: {to: website_url, distinctive: true}
        model_dump: &any {distinctive: true}
        model_dump_json: *any
        root: *any

  - name: types
    summary: Aliases go, the unions of messages lose their wrappers, and URIs are strings.
    source: *guide
    python: true
    modules:
      mcp.shared.version: mcp.types.version
    symbols:
      mcp.types.Content: mcp.types.ContentBlock
      mcp.types.ResourceReference: mcp.types.ResourceTemplateReference
      mcp.types.Cursor: {read: str}
      mcp.types.AnyFunction: {read: "${collections.abc.Callable}[..., ${typing.Any}]"}
      mcp.types.ClientRequestType: mcp.types.ClientRequest
      mcp.types.ClientNotificationType: mcp.types.ClientNotification
      mcp.types.ClientResultType: mcp.types.ClientResult
      mcp.types.ServerRequestType: mcp.types.ServerRequest
      mcp.types.ServerNotificationType: mcp.types.ServerNotification
      mcp.types.ServerResultType: mcp.types.ServerResult
      mcp.shared.session.ProgressFnT: mcp.shared.dispatcher.ProgressFnT
      mcp.shared.session.RequestId: mcp.types.RequestId
      mcp.shared.context.LifespanContextT: mcp.server.context.LifespanContextT
      mcp.shared.context.RequestT: mcp.server.context.RequestT
    covers: [mcp.shared.context.RequestContext]

  - name: errors
    summary: "`McpError` becomes `MCPError`, which takes the code and the message themselves."
    source: *guide
    python: true
    symbols:
      mcp.McpError: mcp.shared.exceptions.MCPError
      mcp.shared.exceptions.McpError: mcp.shared.exceptions.MCPError

  - name: client
    summary: Sessions take seconds and `params`, and the HTTP transport gives two streams.
    source: *guide
    python: true
    symbols:
      mcp.ClientSession: {}
      mcp.client.streamable_http.streamablehttp_client: mcp.client.streamable_http.streamable_http_client
      mcp.shared.memory.create_connected_server_and_client_session: {returns: session}
    calls:
      mcp.client.streamable_http.streamable_http_client: {}
      mcp.client.sse.sse_client: {}
      mcp.client.auth.OAuthClientProvider: &oauth {given: [timeout, callback_handler], keywords: {timeout: null}}
      mcp.client.auth.oauth2.OAuthClientProvider: *oauth
      mcp.client.auth.extensions.client_credentials.ClientCredentialsOAuthProvider: &scopes
        given: [scopes]
        keywords: {scopes: scope}
      mcp.client.auth.extensions.client_credentials.PrivateKeyJWTOAuthProvider: *scopes
    members:
      session:
        get_server_capabilities: {call: $self.server_capabilities, returns: message}
        experimental: *gone

  - name: removed
    summary: WebSocket, the experimental tasks and the session's internals are held.
    source: *guide
    symbols:
      mcp.client.websocket: &websocket {<<: *gone, advice: Use the streamable HTTP transport.}
      mcp.server.websocket: *websocket
      mcp.server.lowlevel.server.request_ctx: {<<: *gone, advice: Use the context that each handler is given.}
      mcp.server.fastmcp.exceptions.ValidationError: *gone
      mcp.client.experimental: *gone
      mcp.server.experimental: *gone
      mcp.shared.experimental: *gone
      mcp.server.lowlevel.experimental: *gone
      mcp.server.lowlevel.func_inspection: *gone
      mcp.shared.progress: *gone
      mcp.shared.response_router: *gone
      mcp.shared.session: *gone
      mcp.shared.context.SessionT: *gone
      mcp.client.auth.extensions.client_credentials.JWTParameters: *gone
      mcp.client.auth.extensions.client_credentials.RFC7523OAuthClientProvider: *gone
      mcp.client.streamable_http.GetSessionIdCallback: *gone
      mcp.client.streamable_http.MCP_PROTOCOL_VERSION: *gone
      mcp.client.streamable_http.ACCEPT: *gone
      mcp.client.streamable_http.CONTENT_TYPE: *gone
      mcp.client.streamable_http.JSON: *gone
      mcp.client.streamable_http.SSE: *gone
      mcp.server.lowlevel.server.CombinationContent: *gone
      mcp.server.lowlevel.server.StructuredContent: *gone
      mcp.server.lowlevel.server.UnstructuredContent: *gone
      mcp.server.lowlevel.server.RequestT: *gone
      mcp.server.session.InitializationState: *gone
      mcp.server.session.ServerSessionT: *gone
      mcp.server.session.ServerRequestResponder: *gone
      mcp.server.auth.handlers.authorize.AnyUrlModel: *gone
      mcp.os.win32.utilities.terminate_windows_process: *gone
      mcp.types.MethodT: *gone
      mcp.types.RequestParamsT: *gone
      mcp.types.NotificationParamsT: *gone
      mcp.types.RequestParams.Meta: *gone
      mcp.types.NotificationParams.Meta: *gone
      mcp.types.TaskExecutionMode: *gone
      mcp.types.TASK_FORBIDDEN: *gone
      mcp.types.TASK_OPTIONAL: *gone
      mcp.types.TASK_REQUIRED: *gone
      mcp.types.TASK_STATUS_CANCELLED: *gone
      mcp.types.TASK_STATUS_COMPLETED: *gone
      mcp.types.TASK_STATUS_FAILED: *gone
      mcp.types.TASK_STATUS_INPUT_REQUIRED: *gone
      mcp.types.TASK_STATUS_WORKING: *gone
