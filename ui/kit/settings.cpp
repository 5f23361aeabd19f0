#include "ui/kit/settings.h"

#include "ui/kit/writejob.h"

#include <QSettings>
#include <QStandardPaths>

namespace muster::ui {
namespace {

std::atomic<int> unwrittenSettings = 0;

} // namespace

Settings::Settings()
    : m_path(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
             + QStringLiteral("/muster/muster.conf"))
{}

QVariant Settings::value(QAnyStringView key, const QVariant &fallback) const
{
    return values().value(key.toString(), fallback);
}

void Settings::setValue(QAnyStringView key, const QVariant &value)
{
    values().insert(key.toString(), value);
    ++unwrittenSettings;
    writeThread().start([path = m_path, name = key.toString(), value] {
        QSettings(path, QSettings::IniFormat).setValue(name, value);
        --unwrittenSettings;
    });
}

QVariantMap &Settings::values() const
{
    static QVariantMap known;
    // Another window may have changed the file. It is not read during a write, which QSettings would wait for.
    if (unwrittenSettings == 0) {
        const QSettings file(m_path, QSettings::IniFormat);
        known.clear();
        for (const QString &key : file.allKeys())
            known.insert(key, file.value(key));
    }
    return known;
}

} // namespace muster::ui
