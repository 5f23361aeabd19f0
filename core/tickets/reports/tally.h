#pragma once

#include "core/markdown/prose.h"
#include "core/tickets/reports/verdicts.h"

namespace muster::tickets {

/// Gathers what one round states for and against the work. Nothing that it hears can make the verdict better.
class Tally
{
public:
    explicit Tally(ReportKind kind)
        : m_kind(kind)
    {}

    /// By the round's number it knows a line about an earlier one.
    void setNumber(int number) { m_number = number; }

    /// `isTitle` where it heads the round itself. A line in bold heads a section only where that is one that counts.
    void hearHeading(QStringView title, int line, bool isTitle, bool isBold);
    void hear(const markdown::ProseLine &line);
    void doubt(const Doubt &doubt);

    /// Whether the round has said something in a verdict's place, or may have hidden it.
    [[nodiscard]] bool hasVerdict() const { return m_own.verdict || m_lesser.verdict || m_doubt.kind >= Doubt::Hidden; }
    [[nodiscard]] bool passes() const { return m_own.verdict == Verdict::Pass; }
    /// Sets the round's verdict, summary and doubt.
    void conclude(Round &round) const;

private:
    /// The worst of some verdicts.
    struct Worst
    {
        std::optional<Verdict> verdict;
        int line = 0;
        QString words;
    };

    void hearRow(const markdown::ProseLine &line);
    bool hearField(QStringView label, QStringView value, int line);
    void hearResult(QStringView label, QStringView value, int line);
    bool hearBoxes(QStringView text, int line, QStringView label);
    void hearBare(QStringView text, int line, bool isListed);
    void state(Worst &worst, Verdict verdict, QStringView words, int line);
    void contradict(int line);

    ReportKind m_kind;
    int m_number = 1;
    Worst m_own; ///< What is plainly the round's verdict.
    /// A "Status" or a "Result". It stands in where the round has no verdict of its own, and else can only cast doubt.
    Worst m_lesser;
    Worst m_parts; ///< The same, for the lines of a section "Verdict" that judge one aspect each.
    Doubt m_doubt;

    int m_passLine = 0;
    int m_conditionLine = 0;
    int m_emptySection = 0; ///< The line of a heading "Verdict" below which none was found.
    bool m_hasEmptyPassBox = false;
    bool m_hasTickedPassBox = false;
    Topic m_section = Topic::Result;
    bool m_isFirstLine = true; ///< Of the section.
};

} // namespace muster::tickets
