#pragma once

#include "core/tickets/spec/spec.h"

namespace muster::tickets {

/// An item of a list part, as a form shows it: Markdown, without its bullet, box or indent.
struct FormEntry
{
    QString text;
    bool isBullet = true;
    bool checked = false;

    bool operator==(const FormEntry &) const = default;
};

/// A spec's text, for a form. Each with…() returns the whole text after one edit, in which only the lines of that field
/// differ; a section that is absent is added in its usual place. What would end the section is escaped.
class EditableSpec
{
public:
    [[nodiscard]] static Result<EditableSpec> parse(const QString &text);

    [[nodiscard]] const QString &text() const { return m_document.text(); }
    [[nodiscard]] const Spec &spec() const { return m_spec; }

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString withTitle(const QString &title) const;

    /// A part as free text, without the comments around it. Empty while it is only the template's hint.
    [[nodiscard]] QString prose(Part part) const;
    [[nodiscard]] QString withProse(Part part, const QString &prose) const;

    /// Empty while the part is only the template's hint. In Files, a path is shown without its backticks.
    [[nodiscard]] QList<FormEntry> entries(Part part) const;
    /// An empty text removes the entry.
    [[nodiscard]] QString withEntry(Part part, qsizetype index, const QString &entry) const;
    /// After the last, in its style, or in place of the hint. An empty text changes nothing.
    [[nodiscard]] QString withNewEntry(Part part, const QString &entry) const;
    [[nodiscard]] QString withChecked(Part part, qsizetype index, bool checked) const;

    /// `label` is a key of Routing, such as "Level". An empty value removes the line.
    [[nodiscard]] QString withRouting(const QString &label, const QString &value) const;

private:
    explicit EditableSpec(const markdown::Document &document);

    [[nodiscard]] QList<Item> realItems(Part part) const;
    [[nodiscard]] int titleLine() const;
    [[nodiscard]] int sectionRank(Part part) const;
    [[nodiscard]] std::pair<int, int> proseLines(Part part) const;
    [[nodiscard]] QStringList lines(int first, int last) const;
    [[nodiscard]] bool isBlank(int line) const;
    [[nodiscard]] QString replacing(int first, int last, const QStringList &replacement) const;
    [[nodiscard]] QString removing(int first, int last) const;
    [[nodiscard]] QString insertingApart(int before, QStringList block) const;
    [[nodiscard]] QString withFirstContent(Part part, const QStringList &content) const;
    [[nodiscard]] QString withBullet(Part part, const QString &entry) const;

    markdown::Document m_document;
    Spec m_spec;
};

/// The paths that an entry of Files names.
[[nodiscard]] QStringList pathsOfEntry(const QString &entry);

} // namespace muster::tickets
