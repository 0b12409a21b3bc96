-- CreateTable
CREATE TABLE "IndexedDay" (
    "day" TEXT NOT NULL PRIMARY KEY,
    "cells" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "DayComponent" (
    "component" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "entries" TEXT NOT NULL,

    PRIMARY KEY ("component", "day", "tool")
);
