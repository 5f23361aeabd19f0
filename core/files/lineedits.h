#pragma once

#include "core/base/result.h"

#include <QList>

namespace muster {

/// `length` characters at `position` give way to `text`.
struct TextEdit
{
    qsizetype position = 0;
    qsizetype length = 0;
    QString text;

    [[nodiscard]] qsizetype end() const { return position + length; }
};

/// The one smallest edit that turns `before` into `after`.
[[nodiscard]] TextEdit narrowestEdit(QStringView before, QStringView after);

/// The edits of whole lines that turn `before` into `after`, in order. Positions are those of `before`. Where
/// thousands of lines were reordered, one edit covers them all.
[[nodiscard]] QList<TextEdit> lineEdits(const QString &before, const QString &after);

/// The "@@" hunks of a unified diff between two texts.
[[nodiscard]] QString diffHunks(const QString &before, const QString &after);

/// Each with its line end.
[[nodiscard]] QList<QStringView> linesOf(QStringView text);

} // namespace muster
