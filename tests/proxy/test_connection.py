import asyncio
import socket

from guard.proxy.connection import _HeadWithBody


async def packets(write):
    """What arrives of `write`'s doing, over a socket that keeps each write apart."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    loop = asyncio.get_running_loop()
    with ours, theirs:
        transport, _ = await loop.connect_write_pipe(asyncio.Protocol, ours)
        write(_HeadWithBody(transport, loop))
        await asyncio.sleep(0)
        transport.close()
        await asyncio.sleep(0)
        return list(iter(lambda: theirs.recv(100), b""))


async def test_a_head_goes_with_the_first_of_its_body():
    def write(reply):
        for data in (b"head", b"one", b"two"):
            reply.write(data)

    assert await packets(write) == [b"headone", b"two"]


async def test_a_head_does_not_wait_for_a_slow_body():
    assert await packets(lambda reply: reply.write(b"head")) == [b"head"]


async def test_a_head_is_sent_before_the_connection_closes():
    def write(reply):
        reply.write(b"head")
        reply.close()

    assert await packets(write) == [b"head"]
