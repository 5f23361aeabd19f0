#include "core/staffing/check/agentrepair.h"

#include "core/base/strings.h"
#include "core/claude/agentyaml.h"
#include "core/staffing/check/tools.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace muster::check {
namespace {

/// Three dashes open the file, whatever stood before them opens the prompt, and no comment holds three dashes.
QString withFrameMended(const Agent &agent)
{
    static const QRegularExpression dashes(u"-{3,}"_s);
    const int opening = agent.header.openingLine();
    const int closing = agent.header.closingLine();
    const QStringList lines = agent.text.split(u'\n');
    QStringList mended{u"---"_s};
    for (QString line : lines.mid(opening, closing - opening - 1))
        mended.append(line.startsWith(u'#') ? line.replace(dashes, u"--"_s) : line);
    mended.append(lines[closing - 1]);
    if (const QString preamble = lines.mid(0, opening - 1).join(u'\n').trimmed(); !preamble.isEmpty())
        mended.append(preamble);
    return (mended + lines.mid(closing)).join(u'\n');
}

bool readsAsWritten(const AgentHeader::Property &entry)
{
    const Result<Json> strict = parseAgentYaml(entry.key + u':' + entry.source.toString());
    return !entry.source.contains(u"---") && strict && strict->size() == 1 && strict->front() == entry.value();
}

/// Lines that YAML refuses are surely part of a description, but need not be part of a model or a list of tools.
bool isSafeToQuote(const AgentHeader::Property &entry)
{
    // Rewriting a line that is not UTF-8 would lose its bytes.
    if (entry.source.contains(QChar::ReplacementCharacter))
        return false;
    return entry.key == u"description" || !agentKeys().contains(entry.key) || entry.line == entry.lastLine
           || entry.value().is_array();
}

QString withToolsMended(QString text)
{
    const AgentHeader header(text);
    if (const AgentHeader::Property *misnamed = misnamedToolsEntry(header)) {
        QStringList lines = text.split(u'\n');
        lines[misnamed->line - 1].replace(0, misnamed->key.size(), u"tools"_s);
        text = lines.join(u'\n');
    }
    const QStringList written = writtenTools(AgentHeader(text).fields({u"tools"_s}), "tools");
    QStringList mended;
    std::ranges::transform(written, std::back_inserter(mended), withToolCase);
    return mended == written ? text : withAgentField(text, u"tools"_s, mended.join(u", "_s));
}

} // namespace

std::optional<QString> mendedAgentText(const Agent &agent)
{
    if (agent.header.closingLine() == 0 || agent.fault == Agent::Fault::Encoding)
        return std::nullopt;
    QString text = withFrameMended(agent);
    for (const AgentHeader::Property &entry : agent.header.entries()) {
        if (&entry != agent.header.find(entry.key) || readsAsWritten(entry))
            continue;
        if (!isSafeToQuote(entry))
            return std::nullopt;
        text = withAgentField(text, entry.key, entry.value());
    }
    if (!agent.header.find(u"name") && agent.written.name.isEmpty())
        text = withAgentField(text, u"name"_s, slugify(QFileInfo(agent.path).completeBaseName()));
    text = withToolsMended(text);

    const Agent mended = parseAgent(agent.path, text.toUtf8());
    if (text == agent.text || !mended.loads() || mended.cutLine > 0
        || mended.written.description != agent.written.description)
        return std::nullopt;
    return text;
}

} // namespace muster::check
