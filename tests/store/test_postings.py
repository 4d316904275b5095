from dataclasses import dataclass

from sqlalchemy import insert

from companion.store.archive import Archive
from companion.store.database import open_database
from companion.store.postings import BLOCK, Postings


@dataclass(frozen=True)
class MultipleOf:
    divisor: int

    def terms(self):
        return [f"all\tword\t{self.divisor}"]


async def test_saved_and_unsaved_blocks_are_searched_together(tmp_path, database_url):
    last = 12 * BLOCK + 500
    with open_database(tmp_path, database_url) as engine:
        postings = Postings(Archive(engine, "voyage"), 0)
        with engine.begin() as connection:
            for seq in range(1, last):
                for table, values in postings.rows_for(seq):
                    connection.execute(insert(table), {"campaign": "voyage", **values})
                postings.note(seq, [MultipleOf(n) for n in (5, 7, 11) if seq % n == 0])

        conditions = [MultipleOf(5).terms(), MultipleOf(7).terms() + MultipleOf(11).terms()]
        found = [seq async for seq, _ in postings.matching(conditions, after=35, before=last)]

    assert found == [seq for seq in range(last - 1, 35, -1) if seq % 35 == 0 or seq % 55 == 0]
