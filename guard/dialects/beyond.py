"""Signs, in a request of any dialect, that the model read more than guard can see.

What is known to be no source is listed. Whatever else could carry one is taken to.
"""

from collections.abc import Collection, Iterator
from typing import Any

from guard.dialects.asking import unseen
from guard.dialects.document import mapping
from guard.source.turns import Turn

# Keys that the dialects read. A number or a `false` needs no entry here.
_READ = "model models messages input instructions system tools functions"
_FORMAT = """response_format text output_config output_format tool_choice function_call parallel_tool_calls
    structured_outputs structural_tag json_schema grammar regex ebnf format modalities audio image
    prediction"""
_SAMPLING = """stop stop_sequences stop_token_ids logit_bias logprobs seed temperature top_p top_k max_tokens
    samplers bad_words allowed_token_ids ignore_eos do_sample use_beam_search echo skip_special_tokens
    spaces_between_special_tokens include_stop_str_in_output add_generation_prompt add_special_tokens
    continue_final_message return_token_ids dry_sequence_breakers lora lora_path options verbosity"""
_THINKING = """thinking think enable_thinking preserve_thinking clear_thinking thinking_config reasoning
    reasoning_effort reasoning_format reasoning_split include_reasoning separate_reasoning stream_reasoning"""
_DELIVERY = """stream stream_options background background_options include store truncation transforms usage
    context_management compaction resumption diagnostics moderation safety_settings safe_prompt keep_alive
    cache_control cache_prompt cache_salt prompt_cache_key prompt_cache_options prompt_cache_retention"""
_ACCOUNTING = """user metadata safety_identifier service_tier speed priority billing_policy inference_geo
    access_programs storage_routing user_profile_id workspace_id fallback_credit_token client_metadata
    betas anthropic_beta anthropic_version request_id session_id trace provider route fallbacks"""
_GATEWAY = """guardrails guardrail_config policies tags cache caching no-log api_key api_base api_version
    base_url organization headers extra_headers provider_specific_header timeout stream_timeout model_info
    custom_llm_provider drop_params allowed_openai_params additional_drop_params disable_fallbacks
    context_window_fallbacks content_policy_fallbacks user_config turn_off_message_logging deployment user_id
    allowed_model_region client_side_timeout client_side_stream_ttft_timeout enable_prompt_caching trace_id
    request_timeout cache_control_injection_points"""
_SETTINGS = frozenset(
    " ".join((_READ, _FORMAT, _SAMPLING, _THINKING, _DELIVERY, _ACCOUNTING, _GATEWAY)).split()
)
_GROUPS = ("extra_body", "nvext", "google", "chat_template_kwargs")  # Each holds further request keys.
_OF_A_MESSAGE = frozenset(
    ("role", "content", "name", "id", "type", "status", "tool_call_id", "cache_control", "metadata")
)
_NAMES = {
    "web_search_options": "the results of the provider's web search",
    "data_sources": "the documents that `data_sources` names",
    "previous_response_id": "the earlier response that `previous_response_id` names",
    "conversation": "the stored conversation",
    "prompt": "the stored prompt",
    "thread": "the stored thread",
    "mcp_servers": "the results of the MCP servers",
    "container": "the files in the container",
}


def beyond_request(body: dict[str, Any]) -> list[Turn]:
    return [unseen(_NAMES.get(key) or f"what `{key[:60]}` may bring in") for key in _unknown_keys(body)]


def beyond_message(message: dict[str, Any], number: int) -> list[Turn]:
    """The sources under a message's unknown keys, such as Ollama's `images`.

    Those of the model's own messages are no source.
    """
    keys = () if message.get("role") == "assistant" else _carriers(message, _OF_A_MESSAGE)
    return [unseen(f"what `{key[:60]}` holds", number) for key in keys]


def _unknown_keys(body: dict[str, Any]) -> Iterator[str]:
    for key in _carriers(body, _SETTINGS):
        if key in _GROUPS and isinstance(body[key], dict):
            yield from _unknown_keys(body[key])
        elif not key.startswith(("guided_", "litellm_")) and (key, mapping(body[key]).get("type")) != (
            "thread",
            "create",
        ):
            yield key


def _carriers(fields: dict[str, Any], known: Collection[str]) -> list[str]:
    """An empty object counts, as it turns a feature on with its defaults."""
    return [
        key
        for key, value in fields.items()
        if key not in known
        and (value is True or isinstance(value, dict) or (isinstance(value, str | list) and value))
    ]
