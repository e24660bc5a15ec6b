#include <fmt/core.h>

#include "report/english.hpp"
#include "report/picture/games.hpp"
#include "report/picture/hex_layers.hpp"

namespace campaign::picture {

std::string draw_game(const hex::State& start, const hex::State& end, std::span<const hex::Event> events,
                      const PictureOptions& options) {
    const HexView view{end, options.crop};
    const Story story = story_of(start, events);
    const std::vector<Overlay> overlays = overlays_for(view, options);
    LabelPlacer placer{view.bounds()};
    reserve_story(placer, view, story);
    std::vector<Label> labels;
    KeyGroup shown{"Shown"};
    for (const Overlay& overlay : overlays) {
        shown.entries.insert(shown.entries.end(), overlay.key.begin(), overlay.key.end());
        for (const Label& figure : overlay.figures) {
            placer.forbid(figure.box);
            labels.push_back(figure);
        }
    }
    for (Label& name : place_names(placer, view)) {
        labels.push_back(std::move(name));
    }

    const auto draw_map = [&](Canvas& canvas) {
        draw_ground(canvas, view);
        draw_numbers(canvas, view, placer);
        canvas.within({view.bounds().grown(6).corners()}, [&] {
            for (const Overlay& overlay : overlays) {
                overlay.draw(canvas);
            }
            draw_holdings(canvas, view);
            draw_journeys(canvas, view, story);
            draw_pieces(canvas, view);
            draw_incidents(canvas, view, story);
        });
        if (shows_detail(canvas)) {
            for (const Label& label : labels) {
                draw_label(canvas, label);
            }
        }
    };
    return print_sheet(
        {fmt::format("Round {}, {}", start.progress.round, start.this_season().name),
         moment_of(start.progress, end.progress, names_of(end, end.winners)),
         numbered_bounds(view),
         draw_map,
         {kingdoms_key(view), story_key(story), shown, ground_key(view, start.season), structures_key(view)}},
        options.format, options.width);
}

}  // namespace campaign::picture
