#pragma once

#include "core/markdown/document.h"
#include "core/tickets/spec/routing.h"

namespace muster::tickets {

/// The sections of a spec, in the order of the template.
enum class Part { What, Files, Constraints, DoneMeans, Tests, Routing, Notes };

/// A bullet, a paragraph or a code block, directly in a section. Lines count from 1; blank ones at the end are left
/// out.
struct Item
{
    enum Kind { Bullet, Paragraph, Other };

    Kind kind = Bullet;
    QString text; ///< Without markup, on one line.
    int firstLine = 0;
    int lastLine = 0;
    /// Still the template's hint in parentheses, or "TBD".
    bool placeholder = false;
};

struct SpecSection
{
    Part part = Part::What;
    int headingLine = 0;
    int firstLine = 0; ///< The first after the heading.
    int lastLine = 0;  ///< The last before the next section, subsections included.
    QList<Item> items;

    [[nodiscard]] bool isFilled() const;
};

/// A key of Routing and its value, which may be wrapped, or a list below it. A line without a colon is all key.
struct RoutingField
{
    QString key;
    QString value;
    int firstLine = 0;
    int lastLine = 0;
};

[[nodiscard]] QList<RoutingField> routingFieldsOf(const markdown::Document &document, const Item &item);

/// Something to tell the author about one line.
struct Remark
{
    int line = 0;
    QString message;
};

struct Spec
{
    QString title; ///< Empty where there is none.
    QList<SpecSection> sections;
    /// Once each, as written but for "./" and ":line": a file, a folder, a glob, or a path outside the project.
    QStringList files;
    Routing routing;
    /// Of Files, Constraints, Done means and Tests: those that are absent, empty or still the placeholder. Files also
    /// where it names no path.
    QList<Part> missing;
    /// Lines of Files and Routing that cannot be understood.
    QList<Remark> problems;

    /// The first section of that part, or nullptr.
    [[nodiscard]] const SpecSection *section(Part part) const;
    /// The words of a part, without markup or placeholders, an item to a line.
    [[nodiscard]] QString textOf(Part part) const;
};

[[nodiscard]] Spec parseSpec(const markdown::Document &document);
/// Fails only where the text nests past the limit.
[[nodiscard]] Result<Spec> parseSpec(const QString &text);

/// As the template spells it, such as "Done means".
[[nodiscard]] QString headingOf(Part part);
[[nodiscard]] QStringList headingsOf(const QList<Part> &parts);

/// A sentence that names the missing parts.
[[nodiscard]] QString describeGaps(const Spec &spec);

/// Each "clean up" or "improve" in a spec whose Done means names nothing that can be observed.
[[nodiscard]] QList<Remark> vagueWording(const Spec &spec);

} // namespace muster::tickets
