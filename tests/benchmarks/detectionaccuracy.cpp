#include "core/files/read.h"
#include "core/staffing/detection/facts.h"
#include "tests/support/suite.h"

#include <QDir>

namespace muster::test {

/// Scores detection on the repositories of detection-repositories.json. docs/detection.md says how to run it.
class DetectionAccuracy : public QObject
{
    Q_OBJECT

    static bool isRightCommand(const QString &command, const Json &label)
    {
        const auto matches = [&](const char *key) {
            return label.contains(key) && command.contains(QRegularExpression(textAt(label, key)));
        };
        return command.isEmpty() ? !label.contains("test") : matches("test") || matches("tolerated");
    }

private slots:
    void score()
    {
        if (!qEnvironmentVariableIsSet("MUSTER_REPOSITORIES"))
            QSKIP("MUSTER_REPOSITORIES does not name the folder of the checkouts");
        const QDir checkouts(qEnvironmentVariable("MUSTER_REPOSITORIES"));
        const Result<Json> sets = readJson(MUSTER_SOURCE_DIR "/tests/benchmarks/detection-repositories.json");
        VERIFY_OK(sets);

        QTextStream out(stdout);
        for (const char *set : {"tuned", "untuned"}) {
            QMap<QString, int> right;
            for (const Json &label : sets->at(set)) {
                const QString name = textAt(label, "repository");
                const Result<detection::Facts> facts =
                    detection::detect(checkouts.filePath(QString(name).replace('/', '+')));
                VERIFY_OK(facts);
                const auto judge = [&](const QString &field, const QString &answer, bool isRight) {
                    right[field] += int(isRight);
                    if (!isRight)
                        out << name << ": wrong " << field << " \"" << answer << '"' << Qt::endl;
                };
                const QString language = facts->languages.value(0);
                judge("kind", facts->kind, listAt(label, "kinds").contains(facts->kind));
                judge("language", language, listAt(label, "languages").contains(language));
                judge("test command", facts->testCommand, isRightCommand(facts->testCommand, label));
            }
            for (const auto &[field, count] : right.asKeyValueRange())
                out << set << ", " << field << ": " << count << " of " << sets->at(set).size() << Qt::endl;
        }
    }
};

MUSTER_TEST(DetectionAccuracy)

} // namespace muster::test

#include "detectionaccuracy.moc"
