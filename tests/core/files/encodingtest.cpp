#include "core/files/encoding.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace muster::test {

class EncodingTest : public QObject
{
    Q_OBJECT

private slots:
    void aSecondByteOrderMarkIsKept()
    {
        const QByteArray bytes = "\xFF\xFE\xFF\xFE\x42\x30";
        QCOMPARE(encodeLike(bytes, decodeText(bytes)), bytes);
    }

    void utf16ThatEndsHalfwayIsNotClean()
    {
        QVERIFY(decodesCleanly("\xFE\xFF\x30\x42"));
        QVERIFY(!decodesCleanly("\xFE\xFF\x30\x42\x30"));
    }

    void everyLineEndBecomesALineFeed() { QCOMPARE(decodeText("\r\na\r\r\nb\rc\n\r"), "\na\n\nb\nc\n\n"); }

    void editKeepsTheRest_data()
    {
        QTest::addColumn<QByteArray>("original");
        QTest::addColumn<QByteArray>("edited");
        QTest::newRow("LF") << QByteArray("a\nold\nb\n") << QByteArray("a\nx\ny\nb\n");
        QTest::newRow("CRLF") << QByteArray("a\r\nold\r\nb\r\n") << QByteArray("a\r\nx\r\ny\r\nb\r\n");
        QTest::newRow("CR") << QByteArray("a\rold\rb") << QByteArray("a\rx\ry\rb");
        QTest::newRow("mixed") << QByteArray("a\nold\r\nb\r\n") << QByteArray("a\nx\r\ny\r\nb\r\n");
        QTest::newRow("mark") << QByteArray("\xEF\xBB\xBFold\nb") << QByteArray("\xEF\xBB\xBFx\ny\nb");
        QTest::newRow("Latin-1") << QByteArray("caf\xE9\nold\n\xFC\n") << QByteArray("caf\xE9\nx\ny\n\xFC\n");
        QTest::newRow("between two edits") << QByteArray("old\n\xE9\r\nold\n") << QByteArray("x\ny\n\xE9\r\nx\ny\n");
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFEo\0l\0d\0\r\0\n\0", 12)
                                << QByteArray("\xFF\xFEx\0\r\0\n\0y\0\r\0\n\0", 14);
    }

    void editKeepsTheRest()
    {
        QFETCH(QByteArray, original);
        QFETCH(QByteArray, edited);
        QCOMPARE(encodeLike(original, decodeText(original)), original);
        QCOMPARE(encodeLike(original, decodeText(original).replace("old", "x\ny")), edited);
    }

    void whatIsSavedReadsBack()
    {
        QRandomGenerator random(1);
        const QByteArrayList parts = {"a", "b", "\n", "\r\n", "\r", "\xE9", "\xC3\xA9", "\xE2\x82"};
        const auto randomBytes = [&] {
            QByteArray bytes;
            for (int i = random.bounded(12); i > 0; --i)
                bytes += parts[random.bounded(parts.size())];
            return bytes;
        };
        for (int round = 0; round < 5000; ++round) {
            const QByteArray original = randomBytes();
            const QString text = decodeText(randomBytes());
            QCOMPARE(encodeLike(original, decodeText(original)), original);
            QCOMPARE(decodeText(encodeLike(original, text)), text);
        }
    }

    void badBytesAreNoticed()
    {
        QVERIFY(decodesCleanly("caf\xC3\xA9"));
        QVERIFY(!decodesCleanly("caf\xE9"));
        QVERIFY(!decodesCleanly(QByteArray("a\0b\0", 4)));
    }
};

MUSTER_TEST(EncodingTest)

} // namespace muster::test

#include "encodingtest.moc"
