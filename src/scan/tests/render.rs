//! Pictures of faces with perspective, blur, glare, uneven and tinted light, noise and clutter.

use glam::{Mat3, Vec2, Vec3, vec2};
use rand::Rng;

use crate::{Image, Layout, Rgb};

const SIZE: [usize; 2] = [320, 260];

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) is_stickerless: bool,
    pub(super) is_mirrored: bool,
}

/// With no colours, there is only the clutter.
pub(super) fn picture(
    layout: &Layout,
    colours: &[Rgb],
    style: Style,
    random: &mut impl Rng,
) -> Image {
    let mut within = |least: f32, most: f32| random.random_range(least..most);
    let flip = vec2(if style.is_mirrored { -1.0 } else { 1.0 }, 1.0);
    let tilt = Mat3::from_cols(
        Vec3::X.with_z(within(-0.1, 0.1)),
        Vec3::Y.with_z(within(-0.1, 0.1)),
        Vec3::Z,
    );
    let placing = Mat3::from_scale_angle_translation(
        flip * within(90.0, 108.0),
        within(0.0, 6.3),
        vec2(within(140.0, 180.0), 130.0),
    );
    let to_face = (placing * tilt).inverse();
    let tint = Vec3::new(within(0.9, 1.0), 0.92, within(0.8, 0.95)) * within(0.65, 1.0);
    let (slope, glare) =
        (vec2(within(-0.1, 0.1), within(-0.1, 0.1)), vec2(within(-0.5, 0.5), within(-0.5, 0.5)));
    let clutter: Vec<(Vec2, Vec2, Vec3)> = (0..14)
        .map(|_| {
            let (corner, size) = (
                vec2(within(-20.0, 320.0), within(-20.0, 260.0)),
                vec2(within(8.0, 90.0), within(8.0, 90.0)),
            );
            (corner, corner + size, Vec3::from([(); 3].map(|()| within(30.0, 200.0))))
        })
        .collect();
    let depth = |outline: &[Vec2], point: Vec2| {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        sides
            .map(|(&from, &to)| (to - from).normalize().perp_dot(point - from))
            .fold(f32::MAX, f32::min)
    };
    let seam = if style.is_stickerless { 0.008 } else { 0.09 / (colours.len() as f32).sqrt() };
    let colour_at = |pixel: Vec2| {
        let point = to_face * pixel.extend(1.0);
        let point = point.truncate() / point.z;
        if colours.is_empty() || depth(&layout.outline, point) < -seam {
            let over = clutter.iter().find(|it| pixel.cmpge(it.0).all() && pixel.cmplt(it.1).all());
            return over.map_or(Vec3::new(140.0, 120.0, 100.0), |it| it.2);
        }
        let cell = (0..colours.len())
            .map(|cell| (depth(&layout.cells[cell], point), cell))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap();
        let own = Vec3::from(colours[cell.1].map(f32::from));
        let is_logo = own.min_element() > 220.0
            && layout.centres[cell.1].length() < 0.01
            && point.length() < 0.45 * cell.0 + 0.02;
        let surface = match cell.0 < seam {
            true if style.is_stickerless => own * 0.55,
            true => Vec3::splat(18.0),
            false if is_logo => Vec3::new(20.0, 40.0, 160.0),
            false => own,
        };
        surface * (1.0 + slope.dot(point)) + 110.0 * (-point.distance_squared(glare) / 0.006).exp()
    };
    let sharp: Vec<Vec3> = (0..SIZE[0] * SIZE[1])
        .map(|at| colour_at(vec2((at % SIZE[0]) as f32, (at / SIZE[0]) as f32)))
        .collect();
    let data = (0..sharp.len()).flat_map(|at| {
        let blurred = [0, 1, SIZE[0], SIZE[0] + 1]
            .map(|step| sharp[(at + step) % sharp.len()])
            .iter()
            .sum::<Vec3>()
            / 4.0;
        (blurred * tint).extend(255.0).to_array().map(|channel| (channel + within(-3.0, 3.0)) as u8)
    });
    Image { width: SIZE[0], height: SIZE[1], data: data.collect() }
}
