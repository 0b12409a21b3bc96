-- CreateTable
CREATE TABLE "IndexedDay" (
    "day" TEXT NOT NULL,
    "cells" TEXT NOT NULL,

    CONSTRAINT "IndexedDay_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "DayComponent" (
    "component" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "entries" TEXT NOT NULL,

    CONSTRAINT "DayComponent_pkey" PRIMARY KEY ("component","day","tool")
);
