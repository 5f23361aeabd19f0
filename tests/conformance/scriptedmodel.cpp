#include "tests/conformance/scriptedmodel.h"

#include <QRegularExpression>
#include <QUuid>

namespace muster::test::conformance {
namespace {

QString allTextIn(const Json &value)
{
    if (!value.is_structured())
        return value.is_string() ? textOf(value) + '\n' : QString();
    QString text;
    for (const Json &item : value)
        text += allTextIn(item);
    return text;
}

// Tool results are left out, since one may quote a prompt.
QString ownWordsIn(const Json &content)
{
    QString text = textOf(content);
    for (const Json &block : content.is_array() ? content : Json::array())
        text += textAt(block, "text");
    return text;
}

Json wordsBlock(const QString &text)
{
    return {{"type", "text"}, {"text", text}};
}

} // namespace

QString Conversation::model() const
{
    return textAt(requests.value(0), "model");
}

QStringList Conversation::tools() const
{
    const Json request = requests.value(0);
    QStringList names;
    for (const Json &each : valueAt(request, "tools"))
        names.append(textAt(each, "name"));
    names.sort();
    return names;
}

QString Conversation::shown() const
{
    const Json request = requests.value(requests.size() - 1);
    return allTextIn(valueAt(request, "system")) + allTextIn(valueAt(request, "messages"));
}

ScriptedModel::ScriptedModel(const Steps &steps)
    : m_callPrefix("toolu_" + QUuid::createUuid().toString(QUuid::Id128))
{
    add({}, steps);
}

QString ScriptedModel::tagged(const QString &prompt, qsizetype conversation)
{
    return QString("%1 [script %2]").arg(prompt, QString::number(conversation));
}

void ScriptedModel::add(const QString &agent, const Steps &steps)
{
    const qsizetype conversation = m_conversations.size();
    m_conversations.append({agent});
    qsizetype turn = -1;
    for (const Step &step : steps) {
        turn += step.joinsPrevious ? 0 : 1;
        m_steps.push_back({step, conversation, turn});
        if (step.tool == "Agent")
            m_steps.back().step.input["prompt"] = textAt(step.input, "prompt") + u' ' + kAgentTag;
        if (QString input = toJsonText(m_steps.back().step.input); input.contains(kAgentTag)) {
            input.replace(kAgentTag, tagged({}, m_conversations.size()).trimmed());
            m_steps.back().step.input = Json::parse(input.toStdString());
            add(textAt(step.input, "subagent_type"), step.agentSteps);
        }
    }
}

void ScriptedModel::noteResults(const Json &content)
{
    for (const Json &block : content) {
        if (const QString id = textAt(block, "tool_use_id"); id.startsWith(m_callPrefix)) {
            Played &played = m_steps.at(id.mid(m_callPrefix.size()).toInt());
            played.failed = valueAt(block, "is_error") == true;
            played.result = allTextIn(valueAt(block, "content"));
            if (played.step.tool == "Agent")
                m_lastAgentId = played.result.section("agentId: ", 1).section(' ', 0, 0);
        }
    }
}

Json ScriptedModel::reply(const Json &request)
{
    static const QRegularExpression tag(R"(\[script (\d+)\])");
    qsizetype conversation = -1;
    qsizetype turn = 0;
    // The last tag counts, because a fork inherits the history of its parent.
    for (const Json &message : valueAt(request, "messages")) {
        if (message["role"] == "assistant") {
            ++turn;
            continue;
        }
        noteResults(message["content"]);
        for (const QRegularExpressionMatch &match : tag.globalMatch(ownWordsIn(message["content"]))) {
            conversation = match.captured(1).toInt();
            turn = 0;
        }
    }
    if (conversation >= 0)
        m_conversations[conversation].requests.append(request);

    // A real reply often has several blocks, each a line of its own in the transcript.
    Json blocks = Json::array({wordsBlock("done")});
    for (size_t i = 0; i < m_steps.size(); ++i) {
        Played &played = m_steps[i];
        if (played.conversation != conversation || played.turn != turn)
            continue;
        if (const auto prepare = std::exchange(played.step.prepare, {}))
            prepare();
        if (played.step.tool.isEmpty()) {
            played.failed = false;
            return Json::array({wordsBlock(textOf(played.step.input))});
        }
        if (textAt(played.step.input, "to") == kLastAgentId)
            played.step.input["to"] = m_lastAgentId;
        blocks.push_back({{"type", "tool_use"},
                          {"id", m_callPrefix + QString::number(i)},
                          {"name", played.step.tool},
                          {"input", played.step.input}});
    }
    return blocks;
}

QStringList ScriptedModel::surprises() const
{
    QStringList lines;
    for (const Played &played : m_steps) {
        const Step &step = played.step;
        if (played.failed == (step.expectation == Step::Fails) && played.result.contains(step.expectedText))
            continue;
        const QString outcome = !played.failed ? "never ran" : *played.failed ? "failed" : "succeeded";
        lines.append(QString("[%1] %2 %3 %4: %5")
                         .arg(m_conversations[played.conversation].agent, step.tool,
                              toJsonText(step.input, -1).trimmed().left(200), outcome,
                              played.result.simplified().left(400)));
    }
    return lines;
}

} // namespace muster::test::conformance
