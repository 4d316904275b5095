"""A loaded campaign, and the path of one command through it."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from inspect import iscoroutinefunction
from typing import NamedTuple, NoReturn, Self

from msgspec import Raw

from companion import __version__
from companion.campaign.engine.entities.house_rules import HouseRules
from companion.campaign.engine.entities.kinds import read_entity
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.log.outcome_log import OutcomeLog
from companion.campaign.engine.pipeline.commands import Command
from companion.campaign.engine.pipeline.frames import WelcomeFrame
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.engine.pipeline.playing import Played, play
from companion.campaign.engine.pipeline.push import Listener, outcome_frames, update_frame
from companion.campaign.engine.pipeline.randomness import RepeatedDice
from companion.campaign.engine.pipeline.request import Request
from companion.campaign.engine.pipeline.time_slice import NO_DEADLINE, fairly
from companion.campaign.engine.pipeline.transaction import CampaignContext, Transaction
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.pipeline.watches import Watches
from companion.campaign.engine.viewing.dependencies import Read
from companion.campaign.engine.viewing.names import encoded_for
from companion.campaign.engine.viewing.views import View, Views
from companion.rules.dice import EnteredDice
from companion.rules.record import Record, Singleton
from companion.rules.refusal import Refusal
from companion.store.archive import Archive, Stored
from companion.store.commit import Commit
from companion.store.errors import FateUnknown, NotCommitted, Repeated
from companion.store.first_runs import FirstRuns
from companion.store.threads import in_thread, run_through
from companion.store.writer import Writer

logger = logging.getLogger(__name__)

MOST_CAUGHT_UP = 1_000


class Answer(NamedTuple):
    seq: int
    result: Raw
    """As JSON."""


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
        async def read() -> Self:
            stored = await archive.load()
            log = await OutcomeLog.open(archive, stored.seq)
            context = CampaignContext(
                options, archive, log, stored.epoch, loaded_at=options.stopwatch()
            )
            return cls(archive.campaign, stored, context, writer, first_runs)

        return await in_thread(run_through, read())

    async def execute(self, request: Request) -> Answer:
        """Validate, check permission, run the rule, commit, and only then tell anyone.

        Raises a Refusal, having changed nothing, or FateUnknown.
        """
        limits, large = self._context.options.limits, request.is_large
        command, args = await in_thread(request.read, limits) if large else request.read(limits)
        async with self._one_at_a_time:
            self._require_fresh()
            # Repeats are rare, so none is looked for in advance. The database refuses to store an
            # id twice, and a transaction that stores nothing asks afterwards.
            attempt = partial(self._play, request, command, args, self._watch(request, command), [])
            try:
                tx, result, to_store = await fairly(attempt, lengthy=large or command.lengthy)
            except Refusal:
                if first := await self._first_answer(request, command):
                    return first
                raise
            if to_store is None:
                self.state.apply(tx.memories)
                return await self._first_answer(request, command) or Answer(self.seq, Raw(result))

            outcome, commit = to_store
            if not await self._commit(commit):
                return await self._first_answer(request, command) or self._abandon()
            await self._publish(tx, outcome, commit.entry.outcome)
            return Answer(tx.seq, Raw(result))

    async def join(self, listener: Listener, since: int | None, epoch: str | None) -> None:
        """Send the whole view and what was missed, and then every push, with nothing between."""
        async with self._one_at_a_time:
            self._require_fresh()
            since = since if epoch in (None, self._context.epoch) else None
            for frame in await in_thread(self._greeting, listener, since):
                listener.send(frame)
            self._listeners.add(listener)

    def leave(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        self._watches.forget(listener)

    def remember(self, news: Singleton) -> None:
        """Show everyone something that no command caused. It is kept in memory alone.

        A command may be reading the state in a thread, so a busy campaign must be told again.
        """
        if news != self.state.one(type(news)) and not self._one_at_a_time.locked():
            previous = self.state.apply({(type(news), news.id): news})
            users = {each.user for each in self._listeners}
            changes = self._views.changes(previous, users, NO_DEADLINE)
            for listener in self._listeners:
                if seen := changes.get(listener.user):
                    listener.send(update_frame(listener.user, self.seq, seen))

    async def close(self) -> None:
        """Let the command in hand finish, and then drop every listener and take no more."""
        async with self._one_at_a_time:
            with suppress(FateUnknown):
                self._abandon()

    def _watch(self, request: Request, command: Command) -> set[Read] | None:
        """Where to note what a query reads, if its sender is to hear when that changes."""
        if not (request.watch and command.reads_only and request.listener in self._listeners):
            return None
        reads: set[Read] = {HouseRules}
        reads_log = iscoroutinefunction(command.handler)
        self._watches.add(request.listener, request.id, None if reads_log else reads)
        return reads

    def _play(
        self,
        request: Request,
        command: Command,
        args: Record,
        reads: set[Read] | None,
        rolled: list[tuple[int, int]],
        deadline: float,
    ) -> Played:
        source, entered = self._context.options.dice, request.dice
        dice = RepeatedDice(source, rolled) if entered is None else EnteredDice(entered)
        tx = Transaction(self.state, self._context, self.seq + 1, request.user, dice, deadline)
        tx.listener, tx.reads = request.listener, reads
        return play(self.id, tx, request, command, args)

    async def _commit(self, commit: Commit) -> bool:
        """Return False if the command had been committed before."""
        try:
            await self._writer.commit(commit)
        except Repeated:
            return False
        except NotCommitted:
            raise Refusal("store.unavailable") from None
        except FateUnknown:
            self._abandon()
        return True

    async def _first_answer(self, request: Request, command: Command) -> Answer | None:
        if command.reads_only:
            return None
        first = await self._first_runs.submit((self.id, request.user.id, request.id))
        if first and first.fingerprint != request.fingerprint():
            raise Refusal("command.id_reused")
        return Answer(first.seq, Raw(first.result)) if first else None

    async def _publish(self, tx: Transaction, outcome: Outcome, stored: str) -> None:
        """Bring memory, and then every listener, up to a transaction that has been committed."""
        try:
            self.seq = tx.seq
            self._context.log.note(outcome)
            # Listeners may leave while a thread works for them.
            listeners, lengthy = tuple(self._listeners), tx.deadline == NO_DEADLINE
            changes: dict[User, View] = {}
            if tx.memories:
                self.state.apply(tx.memories)
            if tx.changes:
                users = {each.user for each in listeners}
                rebuild = partial(self._views.changes, self.state.apply(tx.changes), users)
                changes = await fairly(rebuild, lengthy=lengthy)
            write = partial(_written, listeners, outcome, stored, changes, tx.frames)
            told, others = await fairly(write, lengthy=lengthy)
            for listener, frame in told.items():
                listener.send(frame)
            self._watches.outdate(told, tx.changes)
            for listener, frame in others:
                listener.send(frame)
        except Exception:  # the command stands, so it must not be answered with a refusal
            logger.exception("An outcome could not be pushed")
            self._abandon()

    def _greeting(self, listener: Listener, since: int | None) -> list[bytes]:
        missed = []
        if since is not None:
            log, before = self._context.log, self.seq + 1
            missed = run_through(
                log.newest(listener.user, after=since, before=before, limit=MOST_CAUGHT_UP)
            )
        frames = [self._welcome(listener)]
        for outcome in reversed(missed):
            frames += outcome_frames([listener], outcome, {}, NO_DEADLINE).values()
        return frames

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
        return encoded_for(listener.user, welcome)

    def _require_fresh(self) -> None:
        if self.stale:
            raise FateUnknown

    def _abandon(self) -> NoReturn:
        self.stale = True
        for listener in tuple(self._listeners):
            listener.drop()
        raise FateUnknown


def _written(
    listeners: tuple[Listener, ...],
    outcome: Outcome,
    stored: str,
    changes: dict[User, View],
    others: list[tuple[Listener, object]],
    deadline: float,
) -> tuple[dict[Listener, bytes], list[tuple[Listener, bytes]]]:
    told = outcome_frames(listeners, outcome, changes, deadline, stored)
    return told, [(listener, encoded(frame)) for listener, frame in others]
