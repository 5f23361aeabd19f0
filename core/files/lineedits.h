#pragma once

#include <QStringList>

namespace muster {

/// `length` characters at `position` give way to `text`.
struct TextEdit
{
    qsizetype position = 0;
    qsizetype length = 0;
    QString text;
};

/// The one smallest edit that turns `before` into `after`.
[[nodiscard]] TextEdit narrowestEdit(QStringView before, QStringView after);

/// The edits of whole lines that turn `before` into `after`, in order. Positions are those of `before`.
[[nodiscard]] QList<TextEdit> lineEdits(const QString &before, const QString &after);

/// Combines two texts that each grew from `base`, for a person who is still typing. Unlike mergeTexts(), changes to
/// neighbouring lines and additions at the same place are no conflict. Where both changed the same lines, the text
/// holds both versions between markers.
[[nodiscard]] QString mergeLive(const QString &base, const QString &ours, const QString &theirs);

/// Where the first pair of versions left by mergeLive() starts, or -1.
[[nodiscard]] qsizetype findOverlap(const QString &text);
[[nodiscard]] bool isOverlapMarker(QStringView line);

enum class Keep { Ours, Theirs, Both };
[[nodiscard]] QString resolveOverlaps(const QString &text, Keep keep);

} // namespace muster
