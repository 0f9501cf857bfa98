"""The HTTP interface: the page's files, the cards' pictures, and JSON under /api."""

from __future__ import annotations

import json
import mimetypes
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from tapete import SavedGame, TapeteError, Text, say
from tapete.cli import echo
from tapete.files import Node
from tapete_web import guard, lab
from tapete_web.gallery import Gallery
from tapete_web.guard import Refusal, read_json
from tapete_web.match import Match
from tapete_web.offered import Offered
from tapete_web.phrases import PHRASES
from tapete_web.scene import scene

MAX_GAMES = 20

_GONE = Text(
    "That game is no longer open. Start another, or load a save.",
    "Esa partida ya no está abierta. Empieza otra o carga una guardada.",
)
_FAILED = Text("The table failed: {error}", "La mesa falló: {error}")


def application(offered: Offered, lang: str = "en") -> ASGIApp:
    # Windows may have .js registered as plain text, which browsers will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    api = _Api(offered, lang)
    routes = [
        api.route("GET", "/start", api.start),
        api.route("GET", "/variant", api.variant),
        api.route("GET", "/lab", api.lab),
        api.route("POST", "/lab", api.preview),
        api.route("POST", "/games", api.new_game),
        api.route("POST", "/load", api.load),
        api.route("GET", "/games/{id}", api.look),
        api.route("POST", "/games/{id}/move", api.move),
        api.route("POST", "/games/{id}/step", api.step),
        api.route("POST", "/games/{id}/seat", api.take_seat),
        api.route("POST", "/games/{id}/undo", api.undo),
        api.route("POST", "/games/{id}/save", api.save),
    ]
    page = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    parts = [Mount("/api", routes=routes), Route("/pictures/{key}", api.picture), Mount("/", page)]
    return guard.local_only(Starlette(routes=parts))


class _Api:
    def __init__(self, offered: Offered, lang: str) -> None:
        self._offered, self._default_lang = offered, lang
        self._matches: dict[str, Match] = {}
        self._gallery, self._warned = Gallery(), set[str]()

    def route(self, method: str, path: str, handle: Callable[[Request], Awaitable[Any]]) -> Route:
        """Answer in the request's language, with a match as its scene and a fault as a sentence."""

        async def endpoint(request: Request) -> Response:
            lang, status = self._lang(request), 200
            try:
                answer = await handle(request)
                if isinstance(answer, bytes):
                    return Response(answer, media_type="application/json")
                if isinstance(answer, Match):
                    answer = scene(answer, self._gallery, lang)
            except TapeteError as error:
                status = error.status if isinstance(error, Refusal) else 400
                answer = {"error": error.render(lang)}
            except Exception as error:
                status, failure = 500, _FAILED.format(error=f"{type(error).__name__}: {error}")
                echo(failure, err=True)
                answer = {"error": failure}
            return Response(json.dumps(_said(answer, lang)), status, media_type="application/json")

        return Route(path, endpoint, methods=[method])

    def picture(self, request: Request) -> Response:
        """What is amiss with a picture, such as text that is cut short, is said on the console."""
        try:
            png, problems = self._gallery.picture(request.path_params["key"])
        except TapeteError as error:
            status = error.status if isinstance(error, Refusal) else 400
            return Response(error.render(self._default_lang), status, media_type="text/plain")
        for warning in (problem.render(self._default_lang) for problem in problems):
            if warning not in self._warned:
                self._warned.add(warning)
                echo(warning, err=True)
        kept = {"Cache-Control": "private, max-age=31536000, immutable"}
        return Response(png, headers=kept, media_type="image/png")

    async def start(self, request: Request) -> dict[str, Any]:
        return {
            "lang": self._lang(request),
            "phrases": PHRASES,
            "variants": self._offered.variants,
            "titles": self._offered.titles,
            "bots": self._offered.bots,
        }

    async def variant(self, request: Request) -> dict[str, Any]:
        return await run_in_threadpool(self._offered.describe, request.query_params.get("name", ""))

    async def lab(self, request: Request) -> dict[str, Any]:
        name = request.query_params.get("name", "")
        return lab.describe_lab(await run_in_threadpool(self._offered.load, name))

    async def preview(self, request: Request) -> dict[str, Any]:
        body = await read_json(request, variant=str, card=dict)
        return await run_in_threadpool(
            lab.preview,
            self._offered,
            self._gallery,
            body["variant"],
            body["card"],
            self._lang(request),
        )

    async def new_game(self, request: Request) -> Match:
        body = await read_json(
            request,
            variant=str,
            players=list,
            decks=list | None,
            rules=dict | None,
            seed=int | None,
            card=dict | None,
        )
        return self._keep(await run_in_threadpool(self._deal, body))

    async def load(self, request: Request) -> Match:
        content = await guard.read_bytes(request, guard.MAX_SAVE_BYTES)
        return self._keep(await run_in_threadpool(self._offered.resume, content))

    async def look(self, request: Request) -> object:
        match, moment = self._match(request), request.query_params.get("moment")
        if moment is None:
            return match
        return scene(
            match,
            self._gallery,
            self._lang(request),
            Node(moment).number(0, len(match.moments) - 1),
        )

    async def move(self, request: Request) -> Match:
        match = self._match(request)
        match.move(**await read_json(request, version=int, option=int))
        return match

    async def step(self, request: Request) -> Match:
        match = self._match(request)
        await match.step(**await read_json(request, version=int))
        return match

    async def take_seat(self, request: Request) -> Match:
        match = self._match(request)
        match.take_seat(**await read_json(request, version=int))
        return match

    async def undo(self, request: Request) -> Match:
        match = self._match(request)
        match.undo(**await read_json(request, version=int))
        return match

    async def save(self, request: Request) -> bytes:
        """The one answer that gives away hidden cards, since a save holds the seed."""
        match = self._match(request)
        return SavedGame.encode(match.game, match.players)

    def _deal(self, body: dict[str, Any]) -> Match:
        offered, name, form = self._offered, body["variant"], body["card"]
        rules, card = lab.with_card(offered, name, form) if form else (offered.load(name), None)
        seed = secrets.randbelow(10**9) if body["seed"] is None else body["seed"]
        rules = rules.with_house_rules(body["rules"] or {})
        return offered.start(rules, body["players"], body["decks"] or (), seed, card)

    def _lang(self, request: Request) -> str:
        lang = request.query_params.get("lang", "")
        return lang if lang in ("en", "es") else self._default_lang

    def _match(self, request: Request) -> Match:
        match = self._matches.pop(request.path_params["id"], None)
        if match is None:
            raise Refusal(404, _GONE)
        return self._keep(match)

    def _keep(self, match: Match) -> Match:
        """Hold a match as the latest used, closing the one left longest if there are too many."""
        self._matches[match.id] = match
        if len(self._matches) > MAX_GAMES:
            del self._matches[next(iter(self._matches))]
        return match


def _said(data: Any, lang: str) -> Any:
    if isinstance(data, dict):
        return {key: _said(value, lang) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_said(item, lang) for item in data]
    return say(data, lang) if isinstance(data, str) else data
