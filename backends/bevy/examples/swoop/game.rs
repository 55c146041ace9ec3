//! The rules. The level is the backdrop's own `hills` layer, whose parallax is 1.

use bevy::prelude::*;
use bevy_multiplane::BackdropLayer;
use bevy_multiplane::prelude::*;

use super::art::{Art, Shape, Wing};

const RADIUS: f32 = 19.0;
const DAY_SECONDS: f32 = 30.0;
const COUNTRY_WIDTH: f32 = 9000.0;
const BORDER_WIDTH: f32 = 1200.0;
/// Half of the recipes' design height.
const HALF_VIEW: f32 = 360.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, start).add_systems(
        Update,
        (fly, scatter_sparks, catch_sparks, trail, follow, steer).chain(),
    );
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct Bird {
    velocity: Vec2,
    /// From 1 at noon to 0 at night.
    pub(crate) daylight: f32,
    pub(crate) sparks: u32,
}

impl Bird {
    const AT_NOON: Self = Self {
        velocity: Vec2::new(300.0, 0.0),
        daylight: 1.0,
        sparks: 0,
    };

    pub(crate) fn is_awake(&self) -> bool {
        self.daylight > 0.0
    }
}

#[derive(Component)]
struct Spark;

/// It shrinks away.
#[derive(Component)]
struct Puff;

#[derive(Resource)]
struct Props {
    countries: [Handle<BiomeAsset>; 2],
    spark: [Shape; 2],
    puff: Shape,
}

fn start(mut commands: Commands, assets: Res<AssetServer>, mut art: Art) {
    let countries = ["meadow.toml", "desert.toml"].map(|file| assets.load(file));
    commands.spawn((
        Camera2d,
        Backdrop::fitted(countries[0].clone()),
        Crossfade::default(),
        BackdropPalette::default(),
        Adjustments::default(),
    ));
    commands.spawn((Bird::AT_NOON, art.bird()));
    commands.insert_resource(Props {
        countries,
        spark: art.spark(),
        puff: art.puff(),
    });
}

fn ground(hills: &BackdropLayer, x: f32) -> Vec2 {
    vec2(x, hills.skyline(x).unwrap_or(-HALF_VIEW))
}

fn fly(
    bird: Single<(&mut Bird, &mut Transform)>,
    mut wing: Single<&mut Transform, (With<Wing>, Without<Bird>)>,
    shot: Single<&BackdropShot>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
) -> Result {
    let (hills, (mut bird, mut transform)) = (shot.layer("hills")?, bird.into_inner());
    if !bird.is_awake() && keys.just_pressed(KeyCode::Space) {
        *bird = Bird::AT_NOON;
    }
    bird.daylight = (bird.daylight - time.delta_secs() / DAY_SECONDS).max(0.0);
    let is_diving = bird.is_awake() && keys.pressed(KeyCode::Space);

    let steps = (time.delta_secs() * 120.0).ceil();
    let (step, mut position) = (time.delta_secs() / steps, transform.translation.xy());
    for _ in 0..steps as u32 {
        bird.velocity.y -= step * if is_diving { 3400.0 } else { 600.0 };
        bird.velocity.x = match bird.is_awake() {
            true => bird.velocity.x.clamp(180.0, 1500.0),
            false => bird.velocity.x * (1.0 - 3.0 * step),
        };
        position += bird.velocity * step;
        let floor = ground(&hills, position.x).y + RADIUS;
        if position.y < floor {
            // The hill takes whatever speed points into it, so a landing along a slope loses none.
            let slope = ground(&hills, position.x + RADIUS) - ground(&hills, position.x - RADIUS);
            let normal = slope.perp().normalize();
            let impact = bird.velocity.dot(normal).min(0.0);
            bird.velocity -= normal * impact;
            position.y = floor;
        }
    }
    transform.translation = position.extend(0.0);
    let heading = Quat::from_rotation_z(bird.velocity.y.atan2(bird.velocity.x.max(180.0)));
    (transform.rotation).smooth_nudge(&heading, 14.0, time.delta_secs());
    let flap = f32::from(bird.is_awake() && !is_diving) * (time.elapsed_secs() * 22.0).sin();
    wing.rotation = Quat::from_rotation_z(0.7 * flap);
    Ok(())
}

/// Lays rows of sparks on the slopes ahead.
fn scatter_sparks(
    mut commands: Commands,
    bird: Single<&Transform, With<Bird>>,
    shot: Single<&BackdropShot>,
    props: Res<Props>,
    mut scattered_to: Local<f32>,
) -> Result {
    let hills = shot.layer("hills")?;
    while *scattered_to < bird.translation.x + 5000.0 {
        *scattered_to += 1100.0;
        for along in [0.0, 60.0, 120.0, 180.0] {
            let position = ground(&hills, *scattered_to + along) + Vec2::Y * 34.0;
            let [star, halo] = props.spark.clone();
            (commands.spawn((Spark, star, children![halo])))
                .insert(Transform::from_translation(position.extend(-1.0)));
        }
    }
    Ok(())
}

fn catch_sparks(
    mut commands: Commands,
    bird: Single<(&mut Bird, &Transform)>,
    sparks: Query<(Entity, &Transform), With<Spark>>,
) {
    let (mut bird, transform) = bird.into_inner();
    for (entity, spark) in &sparks {
        let apart = (spark.translation - transform.translation).xy();
        if apart.length() < 48.0 && bird.is_awake() {
            bird.sparks += 1;
            // Each spark gives less than the last, so night comes in the end.
            bird.daylight = (bird.daylight + 1.0 / (40 + bird.sparks) as f32).min(1.0);
            let burst = spark.with_scale(Vec3::splat(2.0));
            (commands.entity(entity).remove::<Spark>()).insert((Puff, burst));
        } else if apart.x < -3000.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn trail(
    mut commands: Commands,
    bird: Single<(&Bird, &Transform), Without<Puff>>,
    mut puffs: Query<(Entity, &mut Transform), With<Puff>>,
    props: Res<Props>,
    time: Res<Time>,
    mut last_puff: Local<Vec3>,
) {
    let (bird, position) = (bird.0, bird.1.translation.with_z(-2.0));
    if bird.velocity.length() > 450.0 && position.distance(*last_puff) > 30.0 {
        *last_puff = position;
        (commands.spawn((Puff, props.puff.clone()))).insert(Transform::from_translation(position));
    }
    for (entity, mut puff) in &mut puffs {
        puff.scale *= (-5.0 * time.delta_secs()).exp();
        if puff.scale.x < 0.1 {
            commands.entity(entity).despawn();
        }
    }
}

/// Zooms out as the bird climbs, and keeps the valleys at the bottom of the view.
fn follow(
    mut camera: Single<&mut Transform, With<Backdrop>>,
    bird: Single<&Transform, (With<Bird>, Without<Backdrop>)>,
    time: Res<Time>,
) {
    let mut scale = camera.scale.x;
    let wanted = (bird.translation.y + 2.0 * HALF_VIEW) / (2.0 * HALF_VIEW);
    scale.smooth_nudge(&wanted.max(1.0), 5.0, time.delta_secs());
    camera.scale = vec3(scale, scale, 1.0);
    let (x, y) = (
        bird.translation.x + 280.0 * scale,
        HALF_VIEW * (scale - 1.0),
    );
    camera.translation = vec3(x, y, 0.0);
}

/// Sets the country by the distance flown, and the light and the sun's height by the daylight left.
fn steer(
    camera: Single<(
        &mut Backdrop,
        &mut Crossfade,
        &mut BackdropPalette,
        &mut Adjustments,
    )>,
    bird: Single<(&Bird, &Transform)>,
    props: Res<Props>,
) {
    let (mut backdrop, mut crossfade, mut palette, mut adjustments) = camera.into_inner();
    let (daylight, x) = (bird.0.daylight, bird.1.translation.x);

    let country = (x / COUNTRY_WIDTH) as usize;
    backdrop.biome = props.countries[country % 2].clone();
    crossfade.to = props.countries[(country + 1) % 2].clone();
    crossfade.amount = 1.0 - (COUNTRY_WIDTH - x % COUNTRY_WIDTH) / BORDER_WIDTH;

    *palette = match daylight {
        0.3.. => BackdropPalette::blend("dusk", "default", (daylight - 0.3) / 0.4),
        _ => BackdropPalette::blend("night", "dusk", daylight / 0.3),
    };
    adjustments.0 = vec![Adjustment {
        offset: Vec2::NEG_Y * 380.0 * (1.0 - daylight),
        ..Adjustment::layer("sun")
    }];
}
