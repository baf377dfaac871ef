"""The least that a proxy in Python can do: bytes in, bytes out, on the event loop that guard uses."""

import argparse

import uvloop
from aiohttp import ClientSession, TCPConnector, web


async def relay_to(upstream: str) -> web.Application:
    session = ClientSession(connector=TCPConnector(limit=0))

    async def forward(request: web.Request) -> web.Response:
        headers = {name: request.headers[name] for name in ("authorization", "content-type")}
        body = await request.read()
        async with session.post(f"{upstream}/chat/completions", data=body, headers=headers) as reply:
            return web.Response(body=await reply.read(), status=reply.status, content_type=reply.content_type)

    async def ready(_: web.Request) -> web.Response:
        return web.Response()

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", forward), web.get("/ready", ready)])
    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--upstream", required=True)
    options = parser.parse_args()
    loop = uvloop.new_event_loop()
    web.run_app(relay_to(options.upstream), host="127.0.0.1", port=options.port, access_log=None, loop=loop)
