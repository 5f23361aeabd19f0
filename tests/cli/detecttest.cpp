#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class DetectTest : public QObject
{
    Q_OBJECT

private slots:
    void printsFactsWithEvidence()
    {
        const Sandbox sandbox;
        sandbox.write("Cargo.toml", "[package]\nname = 'mole'\n[dependencies]\naxum = '1'");
        sandbox.write("src/main.rs", "");
        const QMap<QString, QByteArray> before = sandbox.snapshot();

        const Json facts = sandbox.muster({"detect", "--json"}).json();
        QCOMPARE(textAt(facts, "name"), "mole");
        QCOMPARE(textAt(facts, "kind"), "service");
        QCOMPARE(listAt(facts, "languages"), QStringList{"Rust"});
        QVERIFY(facts.at("test_command").is_null());
        QVERIFY(facts.at("production").is_boolean());
        QCOMPARE(listAt(facts.at("evidence"), "frameworks"), QStringList{"Axum: Cargo.toml uses axum"});

        const Output text = sandbox.muster({"detect"});
        QCOMPARE(text.status, 0);
        VERIFY_CONTAINS(text.out, "Cargo.toml uses axum");
        QCOMPARE(sandbox.snapshot(), before);
    }
};

MUSTER_TEST(DetectTest)

} // namespace muster::test

#include "detecttest.moc"
