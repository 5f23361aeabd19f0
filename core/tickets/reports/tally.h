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

    /// `isTitle` where it heads the round itself. A line in bold is a heading only where it names the verdict.
    void hearHeading(QStringView title, int line, bool isTitle, bool isBold);
    void hear(const markdown::ProseLine &line);
    void doubt(const Doubt &doubt);

    /// Whether the round has said something in a verdict's place, or may have hidden it.
    [[nodiscard]] bool hasVerdict() const
    {
        return m_worst || m_worstPart > Verdict::Unknown || m_doubt.kind >= Doubt::Hidden;
    }
    /// Sets the round's verdict, summary and doubt.
    void conclude(Round &round) const;

private:
    bool hearField(QStringView label, QStringView value, int line);
    bool hearBoxes(QStringView text, int line, bool isVerdict);
    void hearBare(QStringView text, int line, bool isListed);
    void state(Verdict verdict, QStringView words, int line);
    void hearPart(Verdict verdict, int line);
    void hearAspect(std::optional<Verdict> verdict, int line);

    ReportKind m_kind;
    std::optional<Verdict> m_worst;
    std::optional<Verdict> m_worstPart;
    int m_worstLine = 0;
    QString m_summary;
    Doubt m_doubt;
    int m_passLine = 0;
    int m_emptySection = 0; ///< The line of a heading "Verdict" below which none was found.
    bool m_hasEmptyPassBox = false;
    bool m_hasTickedPassBox = false;

    Topic m_section = Topic::Result;
    bool m_isFirstLine = true; ///< Of the section.
};

} // namespace muster::tickets
