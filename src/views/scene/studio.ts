import {
  type Material,
  Mesh,
  MeshPhysicalMaterial,
  NeutralToneMapping,
  type Object3D,
  type Scene,
  Texture,
  type WebGLRenderer,
} from 'three';
import { ContactShadow } from './contact-shadow.ts';
import { createStudioEnvironment } from './studio-environment.ts';

const THEMES = {
  light: { lightLevel: 1, shadowColour: 0x241a12, shadowOpacity: 0.66 },
  dark: { lightLevel: 0.98, shadowColour: 0x000000, shadowOpacity: 0.9 },
};

const QUALITIES = {
  low: { anisotropy: 1, clearcoat: false },
  medium: { anisotropy: 4, clearcoat: true },
  high: { anisotropy: 16, clearcoat: true },
};

/**
 * A photographer's studio: softboxes, tone mapping and a shadow on the floor. All light comes from the
 * environment map, so a frame costs no lamps and no shadow maps.
 */
export class Studio {
  private readonly scene: Scene;
  private readonly shadow: ContactShadow;
  private readonly authoredClearcoat = new WeakMap<Material, number>();
  private quality = QUALITIES.high;
  private subject: Object3D | undefined;

  constructor(renderer: WebGLRenderer, scene: Scene) {
    this.scene = scene;
    this.shadow = new ContactShadow(renderer);
    renderer.toneMapping = NeutralToneMapping;
    scene.environment = createStudioEnvironment();
    scene.add(this.shadow.floor);
    this.setTheme('light');
  }

  setTheme(theme: keyof typeof THEMES): void {
    const { lightLevel, shadowColour, shadowOpacity } = THEMES[theme];
    this.scene.environmentIntensity = lightLevel;
    this.shadow.floor.material.color.set(shadowColour);
    this.shadow.floor.material.opacity = shadowOpacity;
  }

  setQuality(quality: keyof typeof QUALITIES): void {
    this.quality = QUALITIES[quality];
    this.applyQuality();
  }

  /** Call when the instrument is replaced, moved or rescaled. Only a new instrument costs any rendering. */
  setSubject(subject: Object3D): void {
    subject.updateWorldMatrix(true, true);
    if (subject !== this.subject) {
      this.subject = subject;
      this.applyQuality();
      this.shadow.cast(subject);
    }
    this.shadow.follow(subject);
  }

  /** Call once a lost WebGL context is back. Three uploads the environment again by itself. */
  restore(): void {
    if (!this.subject) return;
    this.subject.updateWorldMatrix(true, true);
    this.shadow.cast(this.subject);
  }

  private applyQuality(): void {
    this.subject?.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      for (const material of [object.material].flat()) this.adjust(material);
    });
  }

  private adjust(material: Material): void {
    const { anisotropy, clearcoat } = this.quality;
    for (const value of Object.values(material)) {
      if (!(value instanceof Texture) || value.anisotropy === anisotropy) continue;
      value.anisotropy = anisotropy;
      value.needsUpdate = true;
    }
    if (material instanceof MeshPhysicalMaterial) {
      const authored = this.authoredClearcoat.get(material) ?? material.clearcoat;
      this.authoredClearcoat.set(material, authored);
      material.clearcoat = clearcoat ? authored : 0;
    }
  }
}
