#include "fixtures.hpp"

#include <zlib.h>

#include "io/hex/io.hpp"
#include "io/ruleset.hpp"
#include "io/yaml.hpp"
#include "support/support.hpp"

namespace campaign::testing {
namespace {

const hex::Rules& excob3() {
    static const hex::Rules rules = hex::read_rules(load_ruleset("excob3").full);
    return rules;
}

editors::ImportOptions options_for(const std::string& names, const char* unknown) {
    return {parse_yaml(make_source("names.yaml", names)),
            unknown == nullptr ? std::nullopt : std::optional<std::string>{unknown},
            {}};
}

}  // namespace

std::string gzipped(const std::string& bytes) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string wxx(int width, int height, const std::string& body, const std::string& terrain) {
    std::string columns;
    for (int column = 0; column < width; ++column) {
        columns += "<tilerow>\n";
        for (int row = 0; row < height; ++row) {
            columns += "7\t1\t0\t0\t0\tZ\n";
        }
        columns += "</tilerow>\n";
    }
    return fmt::format(
        "<?xml version='1.1' encoding='utf-16'?>\n<map hexOrientation=\"COLUMNS\">\n"
        "<terrainmap>Water Sea\t0\t{}\t7</terrainmap>\n"
        "<tiles viewLevel=\"WORLD\" tilesWide=\"{}\" tilesHigh=\"{}\">\n{}</tiles>\n{}</map>\n",
        terrain, width, height, columns, body);
}

std::string wxx_at(int column, int row, double right, double down) {
    return fmt::format(R"( x="{}" y = "{}")", 150 + 225 * column + right, 150 + 300 * row + 150 * (column & 1) + down);
}

std::string wxx_feature(const std::string& type, const std::string& name, const std::string& at) {
    return fmt::format(
        R"(<feature type="{}"><location viewLevel="WORLD"{}/><label><location x="0" y="0"/>{}</label></feature>)", type,
        at, name);
}

std::string wxx_line(const std::string& tags, const std::vector<std::string>& points) {
    return fmt::format(R"(<shapes><shape type="Path" tags="{}"><p type="m"{}/></shape></shapes>)", tags,
                       joined(points, "/><p"));
}

std::string tmx(int width, int height, const std::string& layers) {
    return fmt::format(R"(<map orientation="hexagonal" width="{}" height="{}" tilewidth="40" tileheight="32"
 hexsidelength="20" staggeraxis="x" staggerindex="odd" infinite="0">
<tileset firstgid="1" name="world">
 <tile id="0" type="lava"><properties><property name="Terrain" value="Grass"/></properties></tile>
 <tile id="1" class="forest"/>
 <tile id="2"><image source="art/hex_ocean_02.png"/></tile>
 <tile id="3" type="Village"/><tile id="4" type="road"/><tile id="5" type="lava"/>
</tileset>
{}</map>)",
                       width, height, layers);
}

std::string csv_layer(const std::string& cells, const std::string& name) {
    return fmt::format(R"(<layer name="{}"><data encoding="csv">{}</data></layer>)", name, cells);
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);  // throws if it is not there
}

Imported::Imported(const std::string& bytes, const std::string& names, const char* unknown)
    : result{editors::import_map("drawn", bytes, excob3(), options_for(names, unknown))},
      map{hex::read_map(parse_yaml(make_source("map.yaml", result.yaml)), excob3())} {}

std::string Imported::terrain() const {
    std::vector<std::string> rows(static_cast<std::size_t>(map.grid.height()));
    for (const hex::HexId hex : map.grid.hexes()) {
        rows[hex.index() % rows.size()] += excob3().terrains[map.terrain[hex]].symbol;
    }
    return joined(rows, "/");
}

std::vector<std::string> Imported::structures() const {
    std::vector<std::string> all;
    for (const auto& [name, type, at] : map.structures) {
        all.push_back(fmt::format("{} {} {}", name, excob3().structure_types[type].name, hexes({at}).front()));
    }
    return all;
}

Hexes Imported::hexes(const hex::Path& path) const {
    Hexes all;
    for (const hex::HexId hex : path) {
        const auto [column, row] = map.grid.coord_of(hex);
        all.push_back(fmt::format("{},{}", column, row));
    }
    return all;
}

std::string Imported::warnings() const { return joined(result.warnings, "\n"); }

std::string import_refusal(const std::string& bytes, const std::string& names) {
    return refusal_of([&] { (void)editors::import_map("drawn", bytes, excob3(), options_for(names, nullptr)); });
}

}  // namespace campaign::testing
