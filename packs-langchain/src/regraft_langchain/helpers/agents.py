from typing import Any

from langchain_classic.agents import (
    AgentExecutor,
    OpenAIFunctionsAgent,
    create_openai_functions_agent,
)
from langchain_classic.agents.agent import RunnableAgent


def functions_agent(tools: Any, llm: Any, agent_kwargs: Any = None, **options: Any) -> Any:
    """What `initialize_agent` built for OPENAI_FUNCTIONS, which can no longer call its model."""
    parts = ("system_message", "extra_prompt_messages")
    given = {name: value for name, value in (agent_kwargs or {}).items() if name in parts}
    prompt = OpenAIFunctionsAgent.create_prompt(**given)
    agent = RunnableAgent(
        runnable=create_openai_functions_agent(llm, tools, prompt),
        input_keys_arg=["input"],
        return_keys_arg=["output"],
        stream_runnable=False,
    )
    return AgentExecutor(agent=agent, tools=tools, **options)


def has_tool_calls(message: Any) -> bool:
    """A call whose arguments are not valid JSON counts too."""
    return any(getattr(message, name, None) for name in ("tool_calls", "invalid_tool_calls"))
