"""A loaded campaign, and the path of one command through it."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from inspect import iscoroutinefunction
from types import CoroutineType
from typing import NamedTuple, NoReturn, Self

from pydantic import ValidationError
from pydantic_core import from_json

from companion import __version__
from companion.campaign.engine.entities.kinds import read_entity
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.signals import committing
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.log.outcome_log import OutcomeLog
from companion.campaign.engine.pipeline import recording
from companion.campaign.engine.pipeline.commands import AnyResult, Command
from companion.campaign.engine.pipeline.frames import WelcomeFrame
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.engine.pipeline.push import Listener, tell
from companion.campaign.engine.pipeline.request import Request, refusal_for
from companion.campaign.engine.pipeline.transaction import CampaignContext, Transaction
from companion.campaign.engine.pipeline.watches import TrackedTransaction, Watches
from companion.campaign.engine.viewing.views import Views
from companion.rules.dice import EnteredDice
from companion.rules.record import Record, Singleton
from companion.rules.refusal import Refusal
from companion.store.archive import Archive, Stored
from companion.store.errors import FateUnknown, NotCommitted, Repeated
from companion.store.first_runs import FirstRun, FirstRuns
from companion.store.writer import Writer

logger = logging.getLogger(__name__)

MOST_CAUGHT_UP = 1_000


class Answer(NamedTuple):
    seq: int
    result: AnyResult


class Campaign:
    def __init__(
        self,
        campaign: str,
        stored: Stored,
        context: CampaignContext,
        writer: Writer,
        first_runs: FirstRuns,
    ) -> None:
        self.id = campaign
        self.name = stored.name
        self.seq = stored.seq
        self.state = State(read_entity(kind, body) for kind, body in stored.entities)
        self.stale = False
        """True once memory may differ from the database. Only a fresh load may go on."""
        self._views = Views(self.state)
        self._context = context
        self._writer = writer
        self._first_runs = first_runs
        self._listeners = context.listeners
        self._watches = Watches()
        self._one_at_a_time = asyncio.Lock()

    @classmethod
    async def load(
        cls, archive: Archive, writer: Writer, first_runs: FirstRuns, options: Options
    ) -> Self:
        stored = await archive.load()
        log = await OutcomeLog.open(archive, stored.seq)
        context = CampaignContext(
            options, archive, log, stored.epoch, loaded_at=options.stopwatch()
        )
        return cls(archive.campaign, stored, context, writer, first_runs)

    async def execute(self, request: Request) -> Answer:
        """Validate, check permission, run the rule, commit, and only then tell anyone.

        Raises a Refusal, having changed nothing, or FateUnknown.
        """
        command, args = request.read(self._context.options.limits)
        async with self._one_at_a_time:
            self._require_fresh()
            # Repeats are rare, so none is looked for in advance. The database refuses to store an
            # id twice, and a transaction that stores nothing asks afterwards.
            tx = self._begin(request, command)
            try:
                result = await self._play(tx, command, args)
            except Refusal:
                if first := await self._first_answer(request, command):
                    return first
                raise
            if tx.idle:
                self.state.apply(tx.memories)
                return await self._first_answer(request, command) or Answer(self.seq, result)

            outcome = recording.outcome_of(tx, request, command)
            committing.send(tx, outcome)
            if not await self._commit(tx, request, outcome, {} if command.secret else result):
                return await self._first_answer(request, command) or self._abandon()
            self._publish(tx, outcome)
            return Answer(tx.seq, result)

    async def join(self, listener: Listener, since: int | None, epoch: str | None) -> None:
        """Send the whole view and what was missed, and then every push, with nothing between."""
        async with self._one_at_a_time:
            self._require_fresh()
            missed = []
            if since is not None and epoch in (None, self._context.epoch):
                missed = await self._context.log.newest(
                    listener.user,
                    after=since,
                    before=self.seq + 1,
                    limit=MOST_CAUGHT_UP,
                )
            listener.send(self._welcome(listener))
            for outcome in reversed(missed):
                tell([listener], outcome, {})
            self._listeners.add(listener)

    def leave(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        self._watches.forget(listener)

    def remember(self, news: Singleton) -> None:
        """Show everyone something that no command caused. It is kept in memory alone."""
        if news != self.state.one(type(news)):
            previous = self.state.apply({(type(news), news.id): news})
            changes = self._views.changes(previous, {each.user for each in self._listeners})
            for listener in self._listeners:
                if seen := changes.get(listener.user):
                    listener.send(encoded({"type": "update", "seq": self.seq, "changes": seen}))

    async def close(self) -> None:
        """Let the command in hand finish, and then drop every listener and take no more."""
        async with self._one_at_a_time:
            with suppress(FateUnknown):
                self._abandon()

    def _begin(self, request: Request, command: Command) -> Transaction:
        dice = self._context.options.dice if request.dice is None else EnteredDice(request.dice)
        watcher = request.listener if request.watch and command.reads_only else None
        kind = TrackedTransaction if watcher in self._listeners else Transaction
        tx = kind(self.state, self._context, self.seq + 1, request.user, dice)
        tx.listener = request.listener
        if watcher and isinstance(tx, TrackedTransaction):
            reads_log = iscoroutinefunction(command.handler)
            self._watches.add(watcher, request.id, None if reads_log else tx.reads)
        return tx

    async def _play(self, tx: Transaction, command: Command, args: Record) -> AnyResult:
        entered = tx.dice if isinstance(tx.dice, EnteredDice) else None
        if command.subject:
            tx.rules.subjects.require(command.subject)
        command.allow(tx, args)
        if entered and not (tx.user.is_gm or tx.rules.dice.players_may_enter):
            raise Refusal("dice.not_allowed")
        try:
            result = command.handler(tx, args)
            if isinstance(result, CoroutineType):
                result = await result
        except ValidationError as error:  # the rule worked out something that no record may hold
            raise refusal_for(error, "command.out_of_bounds") from None
        if entered:
            entered.require_all_used()
        return result if isinstance(result, dict) else {}

    async def _commit(
        self, tx: Transaction, request: Request, outcome: Outcome, result: AnyResult
    ) -> bool:
        """Return False if the command had been committed before."""
        try:
            await self._writer.commit(recording.commit_of(self.id, tx, request, outcome, result))
        except Repeated:
            return False
        except Refusal:
            if await self._first_run(request):
                return False
            raise
        except NotCommitted:
            raise Refusal("store.unavailable") from None
        except FateUnknown:
            self._abandon()
        return True

    async def _first_answer(self, request: Request, command: Command) -> Answer | None:
        if command.reads_only:
            return None
        first = await self._first_run(request)
        if first and first.fingerprint != request.fingerprint():
            raise Refusal("command.id_reused")
        return Answer(first.seq, from_json(first.result)) if first else None

    def _first_run(self, request: Request) -> Awaitable[FirstRun | None]:
        return self._first_runs.submit((self.id, request.user.id, request.id))

    def _publish(self, tx: Transaction, outcome: Outcome) -> None:
        """Bring memory, and then every listener, up to a transaction that has been committed."""
        try:
            self.seq = tx.seq
            self._context.log.note(outcome)
            changes = {}
            if tx.memories:
                self.state.apply(tx.memories)
            if tx.changes:
                users = {each.user for each in self._listeners}
                changes = self._views.changes(self.state.apply(tx.changes), users)
            self._watches.outdate(tell(self._listeners, outcome, changes), tx.changes)
            for listener, frame in tx.frames:
                listener.send(encoded(frame))
        except Exception:  # the command stands, so it must not be answered with a refusal
            logger.exception("An outcome could not be pushed")
            self._abandon()

    def _welcome(self, listener: Listener) -> bytes:
        welcome: WelcomeFrame = {
            "type": "welcome",
            "seq": self.seq,
            "epoch": self._context.epoch,
            "version": __version__,
            "campaign": {"id": self.id, "name": self.name},
            "user": {"id": listener.user.id, "role": listener.user.role},
            "state": self._views.whole(listener.user),
        }
        return encoded(welcome)

    def _require_fresh(self) -> None:
        if self.stale:
            raise FateUnknown

    def _abandon(self) -> NoReturn:
        self.stale = True
        for listener in tuple(self._listeners):
            listener.drop()
        raise FateUnknown
