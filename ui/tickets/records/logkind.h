#pragma once

#include "ui/project/openproject.h"

namespace muster::ui {

/// One entry of a log, as LogPage lists it.
struct LogItem
{
    QString id;
    QString title;
    QString group;
    bool settled = false;
    int line = 0;
    /// All that its details show, so that they are rebuilt only on a change.
    Json state;
    std::function<QWidget *(OpenProject &)> makeDetails;
};

/// What a LogPage shows, and in which words.
struct LogKind
{
    QString title;
    QString iconName;
    QString file;
    QString showSettled;
    QString emptyTitle;
    QString emptyAdvice;
    /// Runs off the window's thread. Groups are listed in the order of their first rows.
    std::function<Result<QList<LogItem>>(const Project &project)> read;
};

} // namespace muster::ui
