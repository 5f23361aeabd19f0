#include "core/base/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace muster {
namespace {

QString systemLanguage()
{
    const QStringList spoken = languages();
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        if (const QString code = wanted.section(u'-', 0, 0); spoken.contains(code))
            return code;
    }
    return kSourceLanguage;
}

} // namespace

QStringList languages()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(u":/translations"_s).entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

void installLanguage(const QString &code)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const auto install = [&](const QString &file) {
        if (auto *translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
    };

    // English has a catalogue too, for its plural forms.
    const QString language = code.isEmpty() ? systemLanguage() : code;
    install(u":/translations/muster_%1.qm"_s.arg(language));
    if (language != kSourceLanguage)
        install(u"%1/qtbase_%2.qm"_s.arg(QLibraryInfo::path(QLibraryInfo::TranslationsPath), language));
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(language));
}

} // namespace muster
