"""The catalogue as the tables of a book or a spreadsheet."""
