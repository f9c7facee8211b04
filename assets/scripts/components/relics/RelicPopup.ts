import { _decorator, Component } from 'cc';

const { ccclass } = _decorator;

@ccclass('RelicPopup')
export class RelicPopup extends Component {}
