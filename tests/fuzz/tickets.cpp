#include "core/files/encoding.h"
#include "core/tickets/backlog.h"
#include "core/tickets/evidence/checks.h"
#include "core/tickets/import/work.h"
#include "core/tickets/log.h"
#include "core/tickets/records/packets.h"
#include "core/tickets/reports/report.h"
#include "core/tickets/spec/specedit.h"

// The input is read as each kind of ticket file, and edited as the spec's form would.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace muster;
    using namespace muster::tickets;
    const QString text = decodeText(QByteArray(data, qsizetype(size)));
    for (const ReportKind kind : {ReportKind::Scout, ReportKind::Tests, ReportKind::Build, ReportKind::Review})
        std::ignore = parseReport(kind, text);
    std::ignore = parseBacklog(text);
    std::ignore = parseChecks(text);
    std::ignore = withLogSlug(text, u"slug"_s, u"other"_s);
    importing::WorkItem imported;
    importing::addMarkdown(imported, text);
    std::ignore = parseLog(withLogRow(text, {.slug = u"slug"_s}));
    if (const Result<markdown::Document> document = markdown::Document::parse(text))
        std::ignore = records::packetsOf(*document);

    const Result<EditableSpec> spec = EditableSpec::parse(text);
    if (!spec)
        return 0;
    std::ignore = vagueWording(spec->spec());
    std::ignore = spec->withTitle(u"Title"_s) + spec->withRouting(u"Level"_s, u"mid"_s)
                  + spec->withRouting(kDependsKey, u"a, b"_s);
    std::ignore = spec->withProse(Part::What, spec->prose(Part::What) + u"More."_s);
    for (const Part part : {Part::Files, Part::Constraints, Part::DoneMeans, Part::Tests}) {
        std::ignore = spec->withNewEntry(part, u"new"_s);
        for (qsizetype index = 0; index < std::min<qsizetype>(3, spec->entries(part).size()); ++index)
            std::ignore = spec->withEntry(part, index, {}) + spec->withChecked(part, index, true);
    }
    return 0;
}
